#pragma once

#include "app/files/part_json.h"
#include "app/scene/ray_optics/objects.h"

// Deprecated: new code should include the headers in app/scene.
namespace fanlight::files {
using scene::RayOpticsSettings;
using scene::readRayOpticsObject, scene::readRayOpticsPoint;
} // namespace fanlight::files
