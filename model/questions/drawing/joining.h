#pragma once

#include "model/questions/drawing/drawing_task.h"

namespace fanlight::questions {

/// A ruler draws one leg at a time, in any order. This joins the legs into whole rays, and gives
/// one for each branch where a ray divides.
[[nodiscard]] std::vector<Polyline> joinRays(const DrawingTask& task,
                                             const std::vector<Polyline>& strokes);

} // namespace fanlight::questions
