#pragma once

#include <QCryptographicHash>
#include <QString>

namespace fanlight::platform {

/// The file that some work came from, and what it held then. Work that has no file has no path.
struct FileOrigin {
    QString path;
    QByteArray digest;

    [[nodiscard]] static FileOrigin of(const QString& path, const QByteArray& contents) {
        return {path, QCryptographicHash::hash(contents, QCryptographicHash::Sha256).toHex()};
    }
};

} // namespace fanlight::platform
