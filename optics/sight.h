#pragma once

#include "optics/tracer/tracer.h"

namespace fanlight::optics {

/// One straight stretch of a laser sight's path.
struct SightLeg {
    Line path;
    double length = 0;
    double power = 1;  ///< At its start, as a share of the source's.
    int body = noBody; ///< What it hit.
    Ending ending = Ending::RanOut;
};

/// Where a laser points. The path stops at absorbers, turns at mirrors, follows the brighter ray
/// at glass, wraps round the world if the world wraps, and runs out after `range`.
[[nodiscard]] std::vector<SightLeg> traceSight(const Geometry& geometry, Vec2 from, Radians angle,
                                               double range, int housing = noBody);

} // namespace fanlight::optics
