#pragma once

#include "app/render/viewport.h"

class QPainter;

namespace fanlight::render {

/// Cut glass seen from above: a clear table, bevels that catch a lamp, and bright edges.
void paintGlass(QPainter& painter, optics::Polygon outline, const Viewport& viewport);

/// With no bevels, which would pass for faces where people are measuring. Any outline will do.
void paintPolishedGlass(QPainter& painter, const QPolygonF& pixels);

} // namespace fanlight::render
