#pragma once

#include "optics/vec2.h"

#include <variant>
#include <vector>

namespace fanlight::optics {

struct Line {
    Vec2 from;
    Vec2 to;
    friend bool operator==(const Line&, const Line&) = default;
};

struct Circle {
    Vec2 centre;
    double radius = 1;
    friend bool operator==(const Circle&, const Circle&) = default;
};

/// A closed outline that does not cross itself. It may wind either way.
struct Polygon {
    std::vector<Vec2> points;

    [[nodiscard]] Line side(std::size_t i) const {
        return {points[i], points[(i + 1) % points.size()]};
    }
    friend bool operator==(const Polygon&, const Polygon&) = default;
};

using Shape = std::variant<Line, Circle, Polygon>;

/// Positive when the polygon winds anticlockwise.
[[nodiscard]] double signedArea(const Polygon& polygon);
[[nodiscard]] Vec2 meanPoint(const Polygon& polygon);
/// With no point the same as the one before it, or the last the same as the first.
[[nodiscard]] Polygon withoutRepeats(Polygon polygon);
/// Or touches itself.
[[nodiscard]] bool crossesItself(const Polygon& polygon);
[[nodiscard]] bool contains(const Polygon& polygon, Vec2 point);
[[nodiscard]] bool contains(const Shape& shape, Vec2 point);

[[nodiscard]] double distanceTo(const Line& line, Vec2 point);
/// Zero inside the polygon.
[[nodiscard]] double distanceTo(const Polygon& polygon, Vec2 point);

[[nodiscard]] Box boxAround(const Shape& shape);

/// Anticlockwise.
[[nodiscard]] Polygon outlineOf(const Box& box);
/// A circle becomes a many-sided polygon: for drawing, never for tracing.
[[nodiscard]] Polygon outlineOf(const Shape& shape);

} // namespace fanlight::optics
