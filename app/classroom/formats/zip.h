#pragma once

#include "model/files/input_error.h"

#include <QHash>
#include <memory>

struct zip;

// Zip archives, which are only ever read and written in memory. Everything here throws InputError.
namespace fanlight::classroom {

/// For an archive, and for any one file in it.
inline constexpr qint64 maxZipBytes = qint64{64} * 1024 * 1024;

[[nodiscard]] bool isZip(const QByteArray& bytes);
/// As `files::readFile`, but a zip may be larger.
[[nodiscard]] QByteArray readFileOrZip(const QString& path);

class ZipReader {
public:
    /// `source` names the archive in messages.
    ZipReader(const QByteArray& bytes, const QString& source, int mostFiles);

    [[nodiscard]] const QByteArray& bytes() const { return m_bytes; }
    [[nodiscard]] const QStringList& names() const { return m_names; }
    [[nodiscard]] bool contains(const QString& name) const { return m_indices.contains(name); }
    /// Once it is unpacked, by the archive's own account. `read` holds it to that.
    [[nodiscard]] qint64 sizeOf(const QString& name) const;
    [[nodiscard]] QByteArray read(const QString& name) const;

private:
    QByteArray m_bytes;
    QString m_source;
    std::shared_ptr<zip> m_archive;
    QStringList m_names;
    QHash<QString, qint64> m_indices;
};

using ZipFiles = std::vector<std::pair<QString, QByteArray>>;

/// Those files, in place of their namesakes in the archive `base`. Its others are copied as they
/// are, without being packed again.
[[nodiscard]] QByteArray writeZip(const ZipFiles& files, const QByteArray& base = {});

} // namespace fanlight::classroom
