#pragma once

#include <QVariant>

#include <map>
#include <memory>

struct sqlite3;
struct sqlite3_stmt;

namespace fanlight::server {

class DatabaseError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// An SQLite file, in which a commit is on the disk when it returns. Everything throws
/// DatabaseError.
class Database {
public:
    /// `schema` makes the tables that are missing.
    Database(const QString& path, const char* schema, qint64 mostBytes);

    /// Values are whole numbers, texts, bytes or null. `sql` must be a literal, since it is
    /// prepared once.
    QList<QVariantList> run(const char* sql, const QVariantList& values = {});
    /// The first column of the first row. It is invalid if there is none.
    QVariant findOne(const char* sql, const QVariantList& values = {}) {
        return run(sql, values).value(0).value(0);
    }
    /// It begins a transaction, if there is none, that lasts until `commit` or `rollBack`.
    void change(const char* sql, const QVariantList& values = {});
    void commit();
    void rollBack() noexcept;

private:
    void check(int status) const;

    QString m_path;
    std::shared_ptr<sqlite3> m_handle;
    std::map<const char*, std::shared_ptr<sqlite3_stmt>> m_statements;
};

} // namespace fanlight::server
