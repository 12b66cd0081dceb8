#pragma once

#include "app/render/viewport.h"
#include "chapters/figure/diagram.h"

class QColor;
class QPainter;

namespace fanlight::ui {

/// Where a diagram's view falls in a panel, clear of its title.
[[nodiscard]] render::Viewport viewportOf(const chapters::Diagram& diagram, QSizeF size,
                                          double scale);

/// Draws everything but a diagram's light and its handles. Returns the boxes of its labels.
QList<QRectF> paintDiagram(QPainter& painter, const chapters::Diagram& diagram,
                           const render::Viewport& viewport, double scale);

/// The ring that marks anything draggable.
void paintHandle(QPainter& painter, QPointF centre, double scale, bool active);
[[nodiscard]] double handleRadius(double scale);

/// Text on a dark patch, so that it can be read over light.
void paintLabel(QPainter& painter, const QRectF& box, const QString& text, const QColor& colour);

} // namespace fanlight::ui
