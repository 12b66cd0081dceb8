#pragma once

#include "app/files/part_json.h"

// Deprecated: new code should include the headers in app/scene.
namespace fanlight::files {
using scene::LoadedScene;
using scene::parseScene, scene::readScene, scene::sceneVersion, scene::writeScene;
} // namespace fanlight::files
