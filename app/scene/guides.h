#pragma once

#include "app/scene/document.h"
#include "chapters/figure/diagram.h"

namespace fanlight::scene {

/// Arrows, normals, and rays extended backward, on as many of the bright rays as can be told apart.
void drawGuides(chapters::Diagram& diagram, const optics::Geometry& geometry, optics::Scene scene,
                const Display& display, double pixel);

} // namespace fanlight::scene
