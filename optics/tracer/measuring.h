#pragma once

#include "optics/tracer/tracer.h"

// A trace for instruments, which spends its budget where the readings need it.
namespace fanlight::optics {

/// With `goesPastLimits`, light is followed on until what is left cannot matter. Where there are
/// too many faint rays for that, or for the budget, they are pooled. `scene` is left with the
/// limits that it was traced to.
[[nodiscard]] Trace traceToMeasure(const Geometry& geometry, Scene& scene, bool goesPastLimits);

} // namespace fanlight::optics
