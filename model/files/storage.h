#pragma once

#include "model/files/json_node.h"

#include <QByteArray>
#include <QFileDevice>
#include <QString>

namespace fanlight::files {

inline constexpr qint64 maxFileBytes = qint64{16} * 1024 * 1024;

/// Throws InputError when the file cannot be read or is larger than `maxFileBytes`.
[[nodiscard]] QByteArray readFile(const QString& path);

/// Throws InputError.
[[nodiscard]] inline JsonNode readJson(const QString& path) {
    return JsonNode::parse(readFile(path), path);
}

/// Qt 6.4's QSaveFile commits a short file even if its buffer never reached a full disk.
[[nodiscard]] bool writeThrough(QFileDevice& file, const QByteArray& bytes);

/// Replaces the file whole or not at all. Throws InputError when it cannot.
void writeFile(const QString& path, const QByteArray& bytes);

/// `writeFile` for one of our formats. It refuses what could not be opened again, and never writes
/// over a Ray Optics Simulation file.
void writeOwnFile(const QString& path, const QByteArray& bytes);

/// Whether a file is Ray Optics Simulation's, by its top-level keys alone.
[[nodiscard]] bool isRayOptics(const JsonNode& root);

/// Renames a damaged file, so that nothing is written over it. Returns its new path.
QString setAside(const QString& path);

} // namespace fanlight::files
