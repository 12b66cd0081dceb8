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

[[nodiscard]] Trace trace(const Scene& scene);

} // namespace fanlight::optics
