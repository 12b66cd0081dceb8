#pragma once

#include "optics/scene.h"

#include <QStringList>

namespace fanlight::files {

struct LoadedScene {
    optics::Scene scene;
    QStringList warnings;
};

/// Reads the format in docs/scene-format.md. Throws InputError, naming `source`.
[[nodiscard]] LoadedScene parseScene(const QByteArray& bytes, const QString& source);

} // namespace fanlight::files
