#pragma once

#include "optics/diffraction.h"
#include "optics/scene.h"
#include "optics/tracer/trace.h"

// Where light diffracts. Straight absorbers that lie in one line make a plate, whatever parts they
// came from, so two knife edges are a slit.
namespace fanlight::optics::phase {

/// An endless line, with places measured along it.
struct Baseline {
    Vec2 origin;
    Vec2 along;

    [[nodiscard]] double placeOf(Vec2 point) const { return dot(point - origin, along); }
    [[nodiscard]] Vec2 pointAt(double place) const { return origin + along * place; }
    [[nodiscard]] bool isForward(Vec2 direction) const { return cross(along, direction) > 0; }
    /// How far along a segment it is crossed. One that ends on it crosses, and one that starts on
    /// it does not.
    [[nodiscard]] std::optional<double> crossedBy(const Segment& ray, double tolerance) const;
};

struct Plate : Baseline {
    Opening span;                  ///< Light that crosses the line elsewhere takes no notice.
    std::vector<Opening> openings; ///< In order. The outer ones may be endless.
    std::vector<double> edges;     ///< Those that diffract, in order.
    std::vector<int> bodies;
    bool isNarrow = false; ///< Every opening is a slit.
    bool isSharp = false;  ///< It was put there to diffract.
    Shared<HoleMask> hole; ///< Its face, if its shape across the page is known.
    Opening window;        ///< What that face covers.

    [[nodiscard]] std::vector<Opening> openWithin(Opening lit) const;
    [[nodiscard]] double distanceToEdge(double place) const;
};

[[nodiscard]] std::vector<Plate> findPlates(const Scene& scene);

} // namespace fanlight::optics::phase
