#include "app/render/glass.h"

#include <QPainter>
#include <QPainterPath>

namespace fanlight::render {
namespace {

using namespace optics;

constexpr Vec2 towardLamp{-0.6, 0.8};

QColor ice(double opacity) {
    return {150, 200, 240, qRound(255 * std::clamp(opacity, 0.0, 1.0))};
}

Vec2 outwardFrom(const Line& side) {
    return -leftOf(unit(side.to - side.from));
}

/// The outline moved inward by `bevel`.
Polygon tableOf(const Polygon& outline, double bevel) {
    const std::size_t count = outline.points.size();
    Polygon table;
    for (std::size_t i = 0; i < count; ++i) {
        const Vec2 before = outwardFrom(outline.side((i + count - 1) % count));
        const Vec2 after = outwardFrom(outline.side(i));
        const double mitre = std::max(0.4, 1 + dot(before, after));
        table.points.push_back(outline.points[i] - (before + after) * (bevel / mitre));
    }
    return table;
}

void paintShadow(QPainter& painter, const QPolygonF& pixels, double depth) {
    QPainterPath glass;
    glass.addPolygon(pixels);
    for (int step = 1; step <= 3; ++step)
        painter.fillPath(glass.translated(0.2 * depth * step, 0.27 * depth * step),
                         QColor(0, 0, 0, 26));
}

void paintTable(QPainter& painter, const QPolygonF& pixels) {
    const QRectF box = pixels.boundingRect();
    QLinearGradient glint(box.topLeft(), box.bottomRight());
    glint.setStops({{0, ice(0.26)},
                    {0.3, ice(0.13)},
                    {0.31, ice(0.22)},
                    {0.4, ice(0.19)},
                    {0.41, ice(0.09)},
                    {0.7, ice(0.08)},
                    {1, ice(0.2)}});
    painter.setPen(QPen(ice(0.16), 1));
    painter.setBrush(glint);
    painter.drawPolygon(pixels);
}

} // namespace

void paintGlass(QPainter& painter, Polygon outline, const Viewport& viewport) {
    outline = withoutRepeats(std::move(outline));
    if (signedArea(outline) < 0)
        std::ranges::reverse(outline.points);
    const std::size_t count = outline.points.size();
    double perimeter = 0;
    for (std::size_t i = 0; i < count; ++i)
        perimeter += distance(outline.side(i).from, outline.side(i).to);
    const double bevel =
        std::min(0.55 * signedArea(outline) / perimeter, 0.012 * viewport.view().size().x + 0.012);
    const Polygon table = tableOf(outline, bevel);
    const bool faceted = count <= 24;

    paintShadow(painter, viewport.toPixels(outline.points), bevel * viewport.scale() * 0.6);
    for (std::size_t i = 0; i < count; ++i) {
        const Line side = outline.side(i);
        const Line inner = table.side(i);
        const Vec2 outward = outwardFrom(side);
        // The bevels that face the lamp reflect it; those opposite glow with light from within.
        const double facing = dot(outward, towardLamp);
        const double shine = facing > 0 ? facing * facing : 0.45 * std::pow(facing, 4);
        const Vec2 middle = mix(side.from, side.to, 0.5);
        QLinearGradient depth(viewport.toPixel(middle), viewport.toPixel(middle - outward * bevel));
        depth.setStops({{0, ice(0.22 + 0.34 * shine)},
                        {0.35, ice(0.12 + 0.22 * shine)},
                        {1, ice(0.08 + 0.16 * shine)}});
        painter.setPen(faceted ? QPen(ice(0.09), 1) : QPen(Qt::NoPen));
        painter.setBrush(depth);
        painter.drawPolygon(viewport.toPixels({side.from, side.to, inner.to, inner.from}));
        painter.setPen(QPen(QColor(190, 222, 250, qRound(90 + 150 * shine)),
                            std::clamp(0.006 * viewport.scale(), 1.0, 2.2), Qt::SolidLine,
                            Qt::FlatCap));
        painter.drawLine(viewport.toPixel(side.from), viewport.toPixel(side.to));
    }
    paintTable(painter, viewport.toPixels(table.points));
}

void paintPolishedGlass(QPainter& painter, const QPolygonF& pixels) {
    const QRectF box = pixels.boundingRect().intersected(painter.viewport());
    QLinearGradient body(box.topLeft(), box.bottomRight());
    body.setStops(
        {{0, ice(0.3)}, {0.32, ice(0.17)}, {0.36, ice(0.22)}, {0.5, ice(0.12)}, {1, ice(0.2)}});
    QLinearGradient rim(box.topLeft(), box.bottomRight());
    rim.setStops({{0, QColor(200, 228, 252, 220)}, {0.6, ice(0.5)}, {1, ice(0.66)}});
    painter.setPen(QPen(rim, 1.4));
    painter.setBrush(body);
    painter.drawPolygon(pixels);
}

} // namespace fanlight::render
