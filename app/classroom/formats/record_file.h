#pragma once

#include "app/classroom/formats/zip.h"

#include <QJsonObject>
#include <map>

namespace fanlight::classroom {

/// A zip of JSON sections, each of which holds records by their keys. A record knows when it was
/// last changed, so two windows or two copies merge without loss: of each, the later stands.
/// Only the sections that are asked for are unpacked. Most of its functions may throw InputError.
class RecordFile {
public:
    struct Record {
        QString section;
        QString key;
        QJsonValue value; ///< Null takes the record away.
    };

    /// It is empty until it is refreshed.
    explicit RecordFile(const QString& path) : m_path(path) {}

    /// Whether a file is one of these.
    [[nodiscard]] static bool recognises(const QByteArray& bytes);

    [[nodiscard]] const QString& path() const { return m_path; }
    [[nodiscard]] bool isSaved() const { return m_unsaved.empty(); }
    /// Whether the file, as it was last seen, could be opened.
    [[nodiscard]] bool isRead() const { return m_isRead; }
    /// Takes in what others have written. Returns whether there was any.
    bool refresh();
    /// A failure leaves the earlier file whole, and the changes waiting.
    void save();
    /// The whole file, with any changes that are waiting.
    [[nodiscard]] QByteArray bytes() const;
    /// Adds another copy's records. Returns the sections that both had, and that have changed.
    QStringList merge(const QByteArray& other, const QString& source);

    /// The values of the records whose keys begin with `prefix`, by the rest of their keys.
    [[nodiscard]] QJsonObject read(const QString& section, const QString& prefix = {}) const;
    [[nodiscard]] QJsonValue readOne(const QString& section, const QString& key) const;
    /// Returns the record as it was.
    Record put(const Record& record);

private:
    /// Each key's time and value.
    [[nodiscard]] const QJsonObject& load(const QString& section) const;

    QString m_path;
    std::optional<ZipReader> m_stored;
    bool m_isRead = false;
    std::map<QString, QJsonObject> m_unsaved;
    mutable std::map<QString, QJsonObject> m_loaded; ///< With what is unsaved.
};

} // namespace fanlight::classroom
