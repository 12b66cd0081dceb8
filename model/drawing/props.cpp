#include "model/drawing/props.h"

#include "model/drawing/rasters.h"

namespace fanlight::model {

using namespace optics;

namespace {

/// The distance from the middle to the skin, at an angle from straight up.
double skinOf(Fruit fruit, Radians angle) {
    const auto bump = [angle](Radians at, double width) {
        return std::exp(-std::pow(wrapped(angle - at) / width, 2));
    };
    switch (fruit) {
    case Fruit::Apple:
        return 0.97 + 0.04 * std::cos(angle) - 0.24 * bump(0, 0.27) - 0.07 * bump(pi, 0.22);
    case Fruit::Lemon:
        return 0.84 - 0.09 * std::cos(2 * angle) + 0.1 * (bump(pi / 2, 0.16) + bump(-pi / 2, 0.16));
    case Fruit::Egg: return 0.83 + 0.11 * std::cos(2 * angle) + 0.03 * std::cos(3 * angle);
    default: return 0.93;
    }
}

} // namespace

double usualPixelSize(const Diagram& diagram) {
    return std::max(diagram.view.size().x / 720, diagram.view.size().y / 420);
}

void drawGlow(Diagram& diagram, const Circle& extent, const Ink& ink, double strength) {
    drawField(diagram, Box{extent.centre, extent.centre}.grown(extent.radius), 32, ink,
              [&](Vec2 point) {
                  const double inward = 1 - distance(point, extent.centre) / extent.radius;
                  return strength * inward * inward * inward;
              });
}

void drawCandle(Diagram& diagram, const Line& footToTip, const SpriteStyle& style) {
    const double height = distance(footToTip.from, footToTip.to);
    if (!style.dashed && height < diagram.view.size().y)
        drawGlow(diagram, {mix(footToTip.from, footToTip.to, 0.76), 0.6 * height},
                 Rgb{1, 0.45, 0.08}, 0.7 * style.strength);
    drawSprite(diagram, usualPixelSize(diagram), Sprite::Candle, footToTip, style);
}

void drawBulb(Diagram& diagram, const Circle& glass, Vec2 back, std::optional<Rgb> colour) {
    const auto given = drawAs(Fact::Given, diagram);
    const auto at = [&](double along, double across) {
        return glass.centre + rotated({along, across}, back) * glass.radius;
    };
    if (colour)
        drawGlow(diagram, {glass.centre, 4.5 * glass.radius}, *colour);
    diagram.path({at(0.7, 0.6), at(1.2, 0.42), at(1.8, 0.42), at(2, 0), at(1.8, -0.42),
                  at(1.2, -0.42), at(0.7, -0.6)},
                 filled(Role::Wall));
    diagram.outline(
        glass, filled(colour ? mix(*colour, white * colour->largest(), 0.35 * colour->largest())
                             : Rgb{0.02, 0.02, 0.025}));
    diagram.outline(glass, {.ink = Role::Muted, .width = 1});
}

void drawEye(Diagram& diagram, Vec2 front, Vec2 gaze, double radius) {
    const auto given = drawAs(Fact::Given, diagram);
    const Vec2 centre = front - gaze * (1.12 * radius);
    const auto oval = [&](double along, double depth, double half, const Style& style) {
        Polygon shape = outlineOf(Circle{}, 0.004);
        for (Vec2& point : shape.points)
            point = centre + rotated({along + depth * point.x, half * point.y}, gaze) * radius;
        diagram.outline(shape, style);
    };
    oval(0.56, 0.56, 0.56, {.ink = Role::Glass, .width = 1, .fill = 0.35});
    oval(0, 1, 1, filled(Rgb{0.72, 0.72, 0.7}));
    oval(0, 1, 1, {.ink = Role::Muted, .width = 1});
    oval(0.76, 0.23, 0.54, filled(Rgb{0.05, 0.22, 0.4}));
    oval(0.86, 0.12, 0.27, filled(Rgb{}));
}

void drawFruit(Diagram& diagram, Fruit fruit, const Circle& extent, Rgb colour,
               const Lighting& lighting) {
    constexpr int corners = 72;
    Polygon skin;
    for (int i = 0; i < corners; ++i)
        skin.points.push_back(extent.centre +
                              directionAt(pi / 2 + 2 * pi * i / corners) *
                                  (extent.radius * skinOf(fruit, 2 * pi * i / corners)));
    if (fruit == Fruit::Apple) {
        const auto at = [&](double x, double y) {
            return extent.centre + Vec2{x, y} * extent.radius;
        };
        diagram.path({at(-0.04, 0.7), at(0.02, 1.02), at(0.14, 1.22), at(0.24, 1.16), at(0.1, 0.98),
                      at(0.05, 0.7)},
                     filled(Rgb{0.16, 0.08, 0.03} * colour.largest()));
    }
    drawColours(
        diagram, Box{extent.centre, extent.centre}.grown(1.05 * extent.radius), {28, 28},
        [&](Vec2 point) {
            const Vec2 across = (point - extent.centre) / (1.02 * extent.radius);
            const Vec3 lamp = lighting.toLamp;
            const double facing = across.x * lamp.x + across.y * lamp.y +
                                  std::sqrt(std::max(0.0, 1 - dot(across, across))) * lamp.z;
            return colour * mix(std::max(0.0, facing), 1.0, lighting.ambient);
        },
        skin.points);
    // It hides the steps along the edge of the picture.
    diagram.outline(skin, {.ink = Role::Paper, .width = 2});
}

void drawHatching(Diagram& diagram, const std::vector<Vec2>& face, double pixel) {
    const auto given = drawAs(Fact::Given, diagram);
    const double gap = 10 * pixel;
    double next = gap / 2;
    for (std::size_t i = 1; i < face.size(); ++i) {
        const Vec2 side = face[i] - face[i - 1];
        while (next < length(side)) {
            const Vec2 at = face[i - 1] + unit(side) * next;
            diagram.line(at, at - (unit(side) + leftOf(unit(side))) * (0.7 * gap),
                         {.ink = Role::Muted, .width = 1, .opacity = 0.7});
            next += gap;
        }
        next -= length(side);
    }
}

void drawMirror(Diagram& diagram, const std::vector<Vec2>& face) {
    const auto given = drawAs(Fact::Given, diagram);
    drawHatching(diagram, face, usualPixelSize(diagram));
    diagram.path(face, {.ink = Role::Glass, .width = 3});
}

Outline lensOutline(double front, double thickness, double halfHeight, double frontSag,
                    double backSag) {
    const double left = front + frontSag;
    const double right = front + thickness - backSag;
    return {{{left, halfHeight}, {left, -halfHeight}, {right, -halfHeight}, {right, halfHeight}},
            {frontSag / halfHeight, 0, backSag / halfHeight, 0}};
}

void drawThinLens(Diagram& diagram, const Line& span, double sag) {
    const auto given = drawAs(Fact::Given, diagram);
    const double thickness = 2 * std::max(0.0, sag) + 3 * usualPixelSize(diagram);
    const Vec2 half = (span.to - span.from) / 2;
    Polygon glass = outlineOf(lensOutline(-thickness / 2, thickness, length(half), sag, sag),
                              0.2 * usualPixelSize(diagram));
    for (Vec2& point : glass.points)
        point = span.from + half + rotated(point, -leftOf(unit(half)));
    diagram.outline(glass, {.ink = Role::Glass, .width = 1.5, .fill = 0.2});
}

void drawLamp(Diagram& diagram, Vec2 mouth, Radians angle, double size) {
    const auto given = drawAs(Fact::Given, diagram);
    const auto part = [&](std::vector<Vec2> points, const Style& style) {
        for (Vec2& point : points)
            point = mouth + rotated(point, directionAt(angle)) * size;
        diagram.outline(Polygon{std::move(points)}, style);
    };
    const double length = std::min(3.0, 0.14 * diagram.view.size().y / size);
    part({{0, 0.35}, {-0.3, 0.62}, {-length, 0.62}, {-length, -0.62}, {-0.3, -0.62}, {0, -0.35}},
         {.ink = Role::Muted, .width = 1.5, .fill = 0.4});
}

void drawAxis(Diagram& diagram) {
    const auto given = drawAs(Fact::Given, diagram);
    diagram.line({diagram.view.min.x, 0}, {diagram.view.max.x, 0},
                 {.ink = Role::Muted, .width = 1, .opacity = 0.6});
}

void drawPoint(Diagram& diagram, Vec2 at, const QString& name, Role role, Vec2 toward) {
    if (!diagram.view.contains(at))
        return;
    diagram.outline(Circle{at, 4 * usualPixelSize(diagram)}, filled(role));
    diagram.label(at, name, role, toward, diagram.fact);
}

void drawDistance(Diagram& diagram, const Line& span, const QString& words, Role role, Vec2 toward,
                  Fact states, std::optional<double> pixel) {
    const std::optional<Line> seen = clipped(span, diagram.view);
    if (!seen)
        return;
    const Style style{.ink = role, .width = 1.3};
    diagram.line(seen->from, seen->to, style);
    const Vec2 tick = leftOf(directionAt(angleOf(span.to - span.from))) *
                      (5 * pixel.value_or(usualPixelSize(diagram)));
    for (const Vec2 end : {span.from, span.to})
        if (diagram.view.contains(end))
            diagram.line(end - tick, end + tick, style);
    diagram.label(mix(seen->from, seen->to, 0.5), words, role, toward, states);
}

void drawRuler(Diagram& diagram, double y, int from, int to, int step, int numbered) {
    const auto given = drawAs(Fact::Given, diagram);
    const double pixel = usualPixelSize(diagram);
    const Style style{.ink = Role::Muted, .width = 1};
    diagram.line({1.0 * from, y}, {1.0 * to, y}, style);
    for (int mark = from; mark <= to; mark += step) {
        const Vec2 at{1.0 * mark, y};
        diagram.line(at, at - Vec2{0, (mark % numbered == 0 ? 11 : 6) * pixel}, style);
        if (mark % numbered == 0)
            diagram.add(Writing{at - Vec2{0, 32 * pixel}, number(std::abs(mark), 0), Role::Muted});
    }
}

} // namespace fanlight::model
