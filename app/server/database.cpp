#include "app/server/database.h"

#include "app/server/service.h"

#include <QScopeGuard>
#include <sqlite3.h>

namespace fanlight::server {

Database::Database(const QString& path, const char* schema, qint64 mostBytes) : m_path(path) {
    constexpr int version = 1;
    sqlite3* handle = nullptr;
    const int status = sqlite3_open(path.toUtf8().constData(), &handle);
    m_handle.reset(handle, sqlite3_close_v2);
    check(status);
    sqlite3_busy_timeout(handle, 5000);
    if (findOne("PRAGMA user_version").toInt() > version)
        throw DatabaseError(server::tr("%1 was made by a newer Fanlight.").arg(path).toStdString());
    const QString pragmas =
        u"PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; "
        u"PRAGMA secure_delete = ON; PRAGMA journal_size_limit = 8000000; "
        u"PRAGMA max_page_count = %1; PRAGMA user_version = %2;"_s
            .arg(mostBytes / findOne("PRAGMA page_size").toInt())
            .arg(version);
    check(sqlite3_exec(handle, (pragmas.toUtf8() + schema).constData(), nullptr, nullptr, nullptr));
}

void Database::check(int status) const {
    if (status != SQLITE_OK && status != SQLITE_ROW && status != SQLITE_DONE)
        throw DatabaseError(m_path.toStdString() + ": " + sqlite3_errstr(status));
}

QList<QVariantList> Database::run(const char* sql, const QVariantList& values) {
    std::shared_ptr<sqlite3_stmt>& kept = m_statements[sql];
    if (sqlite3_stmt* fresh = nullptr; !kept) {
        check(sqlite3_prepare_v2(m_handle.get(), sql, -1, &fresh, nullptr));
        kept.reset(fresh, sqlite3_finalize);
    }
    sqlite3_stmt* statement = kept.get();
    const auto resetting = qScopeGuard([statement] {
        sqlite3_reset(statement);
        sqlite3_clear_bindings(statement);
    });
    // SQLite reads these where they lie.
    QByteArrayList held;
    for (int place = 1; const QVariant& value : values) {
        const QByteArray bytes = held.emplaceBack(value.toByteArray());
        const int size = static_cast<int>(bytes.size());
        check(!value.isValid() ? sqlite3_bind_null(statement, place)
              : value.typeId() == QMetaType::QString
                  ? sqlite3_bind_text(statement, place, bytes.constData(), size, nullptr)
              : value.typeId() == QMetaType::QByteArray
                  ? sqlite3_bind_blob(statement, place, bytes.constData(), size, nullptr)
                  : sqlite3_bind_int64(statement, place, value.toLongLong()));
        ++place;
    }
    QList<QVariantList> rows;
    for (int status = sqlite3_step(statement); check(status), status == SQLITE_ROW;
         status = sqlite3_step(statement)) {
        QVariantList& row = rows.emplaceBack();
        for (int column = 0; column < sqlite3_column_count(statement); ++column) {
            if (sqlite3_column_type(statement, column) == SQLITE_NULL) {
                row.emplaceBack();
                continue;
            }
            // A number is given as its digits, which a variant converts.
            const auto* data = static_cast<const char*>(sqlite3_column_blob(statement, column));
            row.append(QByteArray(data, sqlite3_column_bytes(statement, column)));
        }
    }
    return rows;
}

void Database::change(const char* sql, const QVariantList& values) {
    if (sqlite3_get_autocommit(m_handle.get()) != 0)
        run("BEGIN IMMEDIATE");
    run(sql, values);
}

void Database::commit() {
    if (sqlite3_get_autocommit(m_handle.get()) == 0)
        run("COMMIT");
}

void Database::rollBack() noexcept {
    sqlite3_exec(m_handle.get(), "ROLLBACK", nullptr, nullptr, nullptr);
}

} // namespace fanlight::server
