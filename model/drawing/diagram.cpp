#include "model/drawing/diagram.h"

#include "optics/dwell.h"

namespace fanlight::model {

using namespace optics;

void Diagram::outline(const Shape& shape, const Style& style) {
    std::vector<Vec2> points = outlineOf(shape).points;
    points.push_back(points.front());
    path(std::move(points), style);
}

void Diagram::arc(Vec2 centre, double radius, Radians from, Radians to, const Style& style) {
    constexpr int steps = 32;
    std::vector<Vec2> points;
    if (style.fill > 0)
        points.push_back(centre);
    for (int i = 0; i <= steps; ++i)
        points.push_back(centre + directionAt(mix(from, to, double(i) / steps)) * radius);
    path(std::move(points), style);
}

void Diagram::ship(Vec2 centre, Radians heading, Role role) {
    const auto given = drawAs(Fact::Given, *this);
    outline(Circle{centre, hullRadius}, {.ink = role, .width = 1.2, .opacity = 0.7, .fill = 0.14});
    // In a wide view its wings reach past the hull, so that it is not a speck.
    const double size = std::max(0.92 * hullRadius, 0.042 * view.size().y);
    Polygon body = shipOutline();
    for (Vec2& point : body.points)
        point = centre + rotated(point, directionAt(heading)) * size;
    outline(body, {.ink = role, .width = 0, .fill = 1});
}

void Diagram::spectrum(const Box& box, double low, double high,
                       const std::function<Rgb(double)>& colourAt) {
    Raster strip{.box = box, .columns = 160};
    for (int i = 0; i < strip.columns; ++i)
        strip.colours.push_back(colourAt(mix(low, high, (i + 0.5) / strip.columns)));
    add(std::move(strip));
}

void Diagram::aimHandle(Vec2 pivot, Radians angle, double reach, const char* parameter,
                        Radians zero) {
    handles.push_back({pivot + directionAt(angle) * reach, [=](Vec2 place, Values& values) {
                           values.snap(parameter, degrees(wrapped(angleOf(place - pivot) - zero)));
                       }});
}

void Diagram::slideHandle(Vec2 at, Vec2 rate, const char* parameter, const Values& values) {
    handles.push_back({at, [=, value = values[parameter]](Vec2 place, Values& changed) {
                           changed.snap(parameter, value + dot(place - at, rate));
                       }});
}

const Polygon& shipOutline() {
    static const Polygon outline{{{1, 0},
                                  {0.05, 0.3},
                                  {-0.62, 0.78},
                                  {-0.48, 0.24},
                                  {-0.62, 0},
                                  {-0.48, -0.24},
                                  {-0.62, -0.78},
                                  {0.05, -0.3}}};
    return outline;
}

} // namespace fanlight::model
