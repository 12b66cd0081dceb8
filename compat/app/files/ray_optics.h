#pragma once

#include "app/files/part_json.h"
#include "app/files/storage.h"
#include "app/scene/ray_optics/import.h"

// Deprecated: new code should include the headers in app/scene.
namespace fanlight::files {
using scene::readRayOptics;
} // namespace fanlight::files
