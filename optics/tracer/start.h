#pragma once

#include "optics/sampling.h"
#include "optics/tracer/geometry.h"

namespace fanlight::optics {

struct Start {
    Vec2 point;
    int medium = air;
};

/// Where a source's ray begins, and in what. It is the ray's origin, unless that lies outside the
/// bounds or the ray runs along a face; docs/code/tracer.md gives the rules.
[[nodiscard]] Start startOf(const Geometry& geometry, const Ray& ray, double margin);

} // namespace fanlight::optics
