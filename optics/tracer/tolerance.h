#pragma once

#include "optics/scene.h"

namespace fanlight::optics {

/// The lengths below which the tracer tells nothing apart. docs/code/tracer.md gives their sizes.
struct Tolerances {
    double cornerMargin = 0; ///< How near to a corner a ray can land.
    double rounding = 0; ///< How far behind a ray's start a face can seem to be, and still count.
    double tie = 0;      ///< A ray that passes this close to a point goes through it.
};

/// The largest coordinate in a box. Rounding grows with it.
[[nodiscard]] double reachOf(const Box& box);

/// Points closer together than about this are one point.
[[nodiscard]] double weldToleranceOf(const Scene& scene);
[[nodiscard]] Tolerances doubleTolerancesOf(const Scene& scene, double weldTolerance);
[[nodiscard]] Tolerances singleTolerancesOf(const Scene& scene);

/// The largest coordinate that bounds can have without coarsening the trace of this shape.
[[nodiscard]] double greatestReachFor(const Shape& shape);

/// Whether welding may close a shape up.
[[nodiscard]] bool isTooThin(const Shape& shape, double weldTolerance);

} // namespace fanlight::optics
