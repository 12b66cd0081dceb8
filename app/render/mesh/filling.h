#pragma once

#include "app/render/mesh/triangles.h"

namespace fanlight::render {

/// Fills outlines that may cross themselves and each other.
void addFill(Triangles& out, std::vector<optics::Polygon> outlines, Qt::FillRule rule);

/// The part of an outline that is in a box.
[[nodiscard]] optics::Polygon cutToBox(optics::Polygon outline, const optics::Box& box);

} // namespace fanlight::render
