#pragma once

#include "optics/vec3.h"

namespace fanlight::optics {

struct Approach {
    Vec3 onRay;
    Vec3 onBeam;
    [[nodiscard]] double gap() const { return length(onRay - onBeam); }
};

/// Where a line of sight, with the unit direction `view`, passes nearest to a beam's axis.
/// The beam shader does the same for every pixel.
inline Approach closestApproach(Vec3 eye, Vec3 view, Vec3 beamFrom, Vec3 beamTo) {
    // Seen along the line of sight, this is the distance from a point to a segment.
    const auto flattened = [&](Vec3 v) { return v - view * dot(v, view); };
    const Vec3 axis = flattened(beamTo - beamFrom);
    const double share = dot(flattened(eye - beamFrom), axis) / std::max(dot(axis, axis), 1e-12);
    const Vec3 onBeam = beamFrom + (beamTo - beamFrom) * std::clamp(share, 0.0, 1.0);
    return {eye + view * dot(onBeam - eye, view), onBeam};
}

/// 1 within the solid width, falling smoothly to 0 across the fade width.
inline double beamDensity(double gap, double solid, double fade) {
    const double rest = std::clamp((solid + fade - gap) / fade, 0.0, 1.0);
    return rest * rest * (3 - 2 * rest);
}

} // namespace fanlight::optics
