#pragma once

#include "model/drawing/diagram.h"
#include "model/scene/document.h"

namespace fanlight::scene {

/// Arrows, normals, and rays extended backward, on as many of the bright rays as can be told apart.
void drawGuides(model::Diagram& diagram, const optics::Geometry& geometry, optics::Scene scene,
                const Display& display, double pixel);

} // namespace fanlight::scene
