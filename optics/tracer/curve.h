#pragma once

#include "optics/shapes.h"

namespace fanlight::optics {

/// A straight piece of an outline, or an anticlockwise arc of at most a quarter turn.
struct Curve {
    Vec2 from;
    Vec2 to;
    Vec2 centre;
    double radius = 0; ///< Zero when straight.

    [[nodiscard]] bool isArc() const { return radius > 0; }
    [[nodiscard]] Vec2 middle() const;
    [[nodiscard]] Box box() const;
    /// Increases from `from` to `to`.
    [[nodiscard]] double progressAt(Vec2 point) const { return dot(point - from, to - from); }
    [[nodiscard]] double distanceTo(Vec2 point) const;
};

/// A closed shape's curves run anticlockwise, so its inside is on their left.
[[nodiscard]] std::vector<Curve> curvesOf(const Shape& shape);

/// Where two curves cross, touch, or begin and end an overlap.
[[nodiscard]] std::vector<Vec2> contacts(const Curve& a, const Curve& b, double tolerance);

} // namespace fanlight::optics
