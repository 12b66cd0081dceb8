#include "optics/shapes.h"

#include "optics/angles.h"

#include <limits>

namespace fanlight::optics {
namespace {

/// Touching counts.
bool straddles(const Line& line, const Line& other) {
    const Vec2 along = line.to - line.from;
    return cross(along, other.from - line.from) * cross(along, other.to - line.from) <= 0;
}

bool meet(const Line& a, const Line& b) {
    const auto boxOf = [](const Line& line) {
        return Box{line.from, line.from}.including(line.to);
    };
    return boxOf(a).overlaps(boxOf(b)) && straddles(a, b) && straddles(b, a);
}

} // namespace

double signedArea(const Polygon& polygon) {
    double twice = 0;
    for (std::size_t i = 0; i < polygon.points.size(); ++i) {
        const auto [from, to] = polygon.side(i);
        twice += cross(from - polygon.points[0], to - polygon.points[0]);
    }
    return twice / 2;
}

Vec2 meanPoint(const Polygon& polygon) {
    Vec2 sum;
    for (const Vec2 point : polygon.points)
        sum = sum + point;
    return sum / static_cast<double>(polygon.points.size());
}

Polygon withoutRepeats(Polygon polygon) {
    std::vector<Vec2>& points = polygon.points;
    points.erase(std::unique(points.begin(), points.end()), points.end());
    if (points.size() > 1 && points.front() == points.back())
        points.pop_back();
    return polygon;
}

bool crossesItself(const Polygon& polygon) {
    const Polygon plain = withoutRepeats(polygon);
    const std::size_t count = plain.points.size();
    for (std::size_t i = 0; i < count; ++i) {
        const Line first = plain.side(i);
        for (std::size_t j = i + 2; j < (i == 0 ? count - 1 : count); ++j)
            if (meet(first, plain.side(j)))
                return true;
    }
    return false;
}

bool contains(const Polygon& polygon, Vec2 point) {
    bool inside = false;
    Vec2 from = polygon.points.back();
    for (const Vec2 to : polygon.points) {
        const bool spansHeight = (from.y > point.y) != (to.y > point.y);
        if (spansHeight && (cross(to - from, point - from) > 0) == (to.y > from.y))
            inside = !inside;
        from = to;
    }
    return inside;
}

bool contains(const Shape& shape, Vec2 point) {
    if (const auto* circle = std::get_if<Circle>(&shape))
        return distance(circle->centre, point) < circle->radius;
    const auto* polygon = std::get_if<Polygon>(&shape);
    return polygon != nullptr && contains(*polygon, point);
}

double distanceTo(const Line& line, Vec2 point) {
    const Vec2 along = line.to - line.from;
    const double square = dot(along, along);
    const double share = square > 0 ? dot(point - line.from, along) / square : 0;
    return distance(point, line.from + along * std::clamp(share, 0.0, 1.0));
}

double distanceTo(const Polygon& polygon, Vec2 point) {
    if (contains(polygon, point))
        return 0;
    double nearest = std::numeric_limits<double>::infinity();
    for (std::size_t i = 0; i < polygon.points.size(); ++i)
        nearest = std::min(nearest, distanceTo(polygon.side(i), point));
    return nearest;
}

Box boxAround(const Shape& shape) {
    if (const auto* circle = std::get_if<Circle>(&shape))
        return Box{circle->centre, circle->centre}.grown(circle->radius);
    if (const auto* line = std::get_if<Line>(&shape))
        return Box{line->from, line->from}.including(line->to);
    const auto& points = std::get<Polygon>(shape).points;
    Box box{points.front(), points.front()};
    for (const Vec2 point : points)
        box = box.including(point);
    return box;
}

Polygon outlineOf(const Box& box) {
    return {{box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}}};
}

Polygon outlineOf(const Shape& shape) {
    if (const auto* line = std::get_if<Line>(&shape))
        return {{line->from, line->to}};
    if (const auto* circle = std::get_if<Circle>(&shape)) {
        constexpr int sides = 96;
        Polygon polygon;
        for (int i = 0; i < sides; ++i)
            polygon.points.push_back(circle->centre +
                                     directionAt(2 * pi * i / sides) * circle->radius);
        return polygon;
    }
    return std::get<Polygon>(shape);
}

} // namespace fanlight::optics
