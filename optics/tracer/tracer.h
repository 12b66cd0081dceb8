#pragma once

#include "optics/sampling.h"
#include "optics/tracer/geometry.h"
#include "optics/tracer/trace.h"

namespace fanlight::optics {

/// Follows a bundle and all its descendants, adding to what `out` already holds.
template <class Real>
void trace(const Geometry& geometry, const Bundle& bundle, const Limits& limits,
           BasicTrace<Real>& out);

/// Replaces what `out` holds. Bundle i is laser i.
template <class Real>
void trace(const Geometry& geometry, std::span<const Laser> lasers, const Limits& limits,
           BasicTrace<Real>& out) {
    out.clear();
    for (const Laser& laser : lasers)
        trace(geometry, raysOf(laser), limits, out);
}

/// Replaces what `out` holds with all of a scene's light: its lasers, and then its lamps.
template <class Real>
void trace(const Geometry& geometry, const Scene& scene, BasicTrace<Real>& out) {
    trace(geometry, scene.lasers, scene.limits, out);
    for (const Lamp& lamp : scene.lamps)
        trace(geometry, raysOf(lamp), scene.limits, out);
}

[[nodiscard]] Trace trace(const Scene& scene);

} // namespace fanlight::optics
