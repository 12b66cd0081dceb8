#pragma once

#include "model/scene/scene_file.h"

namespace fanlight::scene {

struct LoadedScene {
    optics::Scene scene;
    QStringList warnings;
    scene::Document document;
    bool imported = false; ///< From Ray Optics Simulation.
};

/// Reads our format or Ray Optics Simulation's, whichever it is. Throws InputError, naming
/// `source`.
[[nodiscard]] LoadedScene parseScene(const QByteArray& bytes, const QString& source);

} // namespace fanlight::scene
