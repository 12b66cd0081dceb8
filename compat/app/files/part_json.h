#pragma once

#include "app/scene/optical_form.h"
#include "app/scene/scene_file.h"

// Deprecated: new code should include the headers in app/scene.
namespace fanlight::lab {
using scene::Document;
using Part = scene::Element;
using scene::Box, scene::Vec2, scene::emptyBench, scene::sceneOf;
using scene::Display;
} // namespace fanlight::lab

namespace fanlight::files {
using scene::jsonOf, scene::readPoint;
inline scene::Element readPart(const JsonNode& node, QStringList& warnings) {
    return scene::readElement(node, warnings);
}
} // namespace fanlight::files
