#pragma once

#include "model/files/json_node.h"
#include "model/scene/document.h"

// Scenes saved by Ray Optics Simulation. docs/lab.md says what becomes of each type.
namespace fanlight::scene {

/// Whatever cannot be carried over is left out, with a warning.
[[nodiscard]] scene::Document readRayOptics(const files::JsonNode& root, QStringList& warnings);

} // namespace fanlight::scene
