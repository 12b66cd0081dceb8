#pragma once

#include "model/files/json_node.h"

#include <QSettings>

namespace fanlight::platform {

inline constexpr int settingsVersion = 1;

/// Keys are "group/name". Throws InputError.
[[nodiscard]] QVariantMap readSettings(const files::JsonNode& root, QStringList& warnings);
[[nodiscard]] QByteArray writeSettings(const QVariantMap& settings);

/// Those two, for QSettings. Its own INI writer empties the file when the disk is full.
[[nodiscard]] QSettings::Format settingsFormat();

/// What there is to say about a settings file. One that cannot be read is set aside.
[[nodiscard]] QStringList vetSettings(const QString& path);

} // namespace fanlight::platform
