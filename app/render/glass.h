#pragma once

#include "app/render/viewport.h"

class QPainter;

namespace fanlight::render {

/// Cut glass seen from above: a clear table, bevels that catch a lamp, and bright edges.
void paintGlass(QPainter& painter, optics::Polygon outline, const Viewport& viewport);

} // namespace fanlight::render
