#pragma once

#include "model/scene/document.h"

// The scenes in resources/scenes.
namespace fanlight::kit {

/// In the order that they are offered.
[[nodiscard]] QStringList starterNames();
[[nodiscard]] bool isAboutWaves(const QString& name);
[[nodiscard]] QString starterPath(const QString& name);
[[nodiscard]] scene::Document starterNamed(const QString& name);

} // namespace fanlight::kit
