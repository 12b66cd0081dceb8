#pragma once

#include "model/questions/drawing/meeting.h"
#include "model/questions/slips.h"

namespace fanlight::questions {

/// Names what is wrong with a ray that arrives along `in`, and is drawn leaving along `out`.
/// Directions within `tolerance` of each other look alike.
[[nodiscard]] Slip nameTurnSlip(const DrawingTask& task, const Meeting& meeting, Vec2 in, Vec2 out,
                                Radians tolerance);

/// The way that a textbook's rules send a ray from a lens or a curved mirror. It is empty for any
/// other surface.
[[nodiscard]] std::optional<Vec2> findTextbookExit(const DrawingTask& task, const Meeting& meeting,
                                                   Vec2 in);

} // namespace fanlight::questions
