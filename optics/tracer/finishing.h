#pragma once

#include "optics/tracer/geometry.h"
#include "optics/tracer/trace.h"

// The second pass over a generation's children, which runs only in a scene with finishes.
namespace fanlight::optics {

/// The highest order that a grating sends light into.
inline constexpr int highestOrder = 200;

/// A ray as it leaves a surface.
struct Departure {
    Vec2 from;
    Vec2 direction;
    double power = 0;
    double pShare = 0.5;
    std::complex<double> coherence;
    int medium = air;
    Birth birth = Birth::Transmitted;
    int order = 0;
};

struct Encounter {
    Segment arriving;
    const RayGrid& grid;
    double rayPower = 1; ///< What a ray of its bundle starts with.
};

/// Appends what becomes of a child that still has its parent's coherence. What these rays lack of
/// its power has been absorbed.
void applyFinish(const Geometry& geometry, const Encounter& encounter, Departure child,
                 std::vector<Departure>& out);

} // namespace fanlight::optics
