#pragma once

#include "app/files/json_node.h"
#include "app/lab/document.h"

// Scenes saved by Ray Optics Simulation. docs/lab.md says what becomes of each type.
namespace fanlight::files {

[[nodiscard]] bool isRayOptics(const JsonNode& root);

/// Whatever cannot be carried over is left out, with a warning.
[[nodiscard]] lab::Document readRayOptics(const JsonNode& root, QStringList& warnings);

} // namespace fanlight::files
