#pragma once

#include "app/kit/painting/darkroom.h"
#include "app/kit/painting/theme.h"
#include "app/render/viewport.h"
#include "model/drawing/diagram.h"

class QColor;
class QPainter;

namespace fanlight::kit {

/// Where a diagram's view falls in a panel, clear of its title.
[[nodiscard]] render::Viewport fitViewport(const model::Diagram& diagram, QSizeF size,
                                           double scale);

/// Whether the renderer draws its light. In the other themes, rays are ink.
[[nodiscard]] bool glows(const model::Diagram& diagram);
[[nodiscard]] Theme themeFor(const model::Diagram& diagram);

/// Draws everything but glowing light and handles. Returns the boxes of its labels. Without a
/// darkroom that follows the diagram, it waits for each sight to be traced.
QList<QRectF> paintDiagram(QPainter& painter, const model::Diagram& diagram,
                           const render::Viewport& viewport, double scale,
                           const Darkroom* darkroom = nullptr);

/// The ring that marks anything draggable.
void paintHandle(QPainter& painter, QPointF centre, double scale, bool active);
void paintFocusRing(QPainter& painter, QPointF centre, double scale);
[[nodiscard]] double handleRadius(double scale);

/// Text on a patch of paper, so that it can be read over light.
void paintLabel(QPainter& painter, const QRectF& box, const QString& text, const QColor& colour);

} // namespace fanlight::kit
