#pragma once

#include "model/scene/scene_file.h"

namespace fanlight::scene {

struct LoadedScene {
    optics::Scene scene;
    QStringList warnings;
    scene::Document document;
    bool imported = false;  ///< From another program's file.
    double unitsPerOwn = 1; ///< The scene's units in one of the file's.
};

/// Reads our format, Ray Optics Simulation's or Zemax's, whichever it is. Throws InputError, naming
/// `source`.
[[nodiscard]] LoadedScene parseScene(const QByteArray& bytes, const QString& source);

} // namespace fanlight::scene
