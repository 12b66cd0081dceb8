#include "app/duel/view/ship_icon.h"

#include "app/render/viewport.h"
#include "model/drawing/diagram.h"

#include <QPainter>

namespace fanlight::duel {

using namespace kit;

void ShipIcon::paint(QPaintDevice& device) {
    const render::Viewport viewport(optics::Box{}.grown(1.1), size());
    const QPolygonF outline = viewport.toPixels(model::shipOutline().points);
    QPainter painter(&device);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QColor(5, 6, 9, 200), 0.16 * viewport.scale(), Qt::SolidLine, Qt::RoundCap,
                        Qt::RoundJoin));
    painter.drawPolygon(outline);

    // One side is lit and the other shaded, which gives it a ridge.
    QLinearGradient sides(0, 0, 0, height());
    sides.setStops({{0.1, m_ink},
                    {0.499, m_ink.lighter(135)},
                    {0.501, m_ink.darker(135)},
                    {0.9, m_ink.darker(165)}});
    painter.setPen(Qt::NoPen);
    painter.setBrush(sides);
    painter.drawPolygon(outline);
    painter.setBrush(QColor(12, 16, 26));
    painter.drawPolygon(viewport.toPixels({{0.5, 0}, {0.02, 0.13}, {-0.16, 0}, {0.02, -0.13}}));
}

} // namespace fanlight::duel
