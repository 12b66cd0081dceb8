#pragma once

#include "app/render/mesh/triangles.h"

#include <QPen>

#include <span>

namespace fanlight::render {

/// Draws a line through the points, with the pen's ends, corners and dashes. `width` is in pixels.
void addStroke(Triangles& out, std::span<const optics::Vec2> points, bool isClosed, const QPen& pen,
               double width);

} // namespace fanlight::render
