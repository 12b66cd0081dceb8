#pragma once

#include "app/classroom/work.h"

namespace fanlight::classroom {

struct GoalSolution {
    Changes changes;
    QString words; ///< What to change, and by how much.
};

/// Searches among the things that the pupil may move, for a bounded number of tries. It is empty if
/// none of them meets the slide's goal. Throws InputError.
[[nodiscard]] std::optional<GoalSolution> solveGoal(const Slide& slide, int pupil);

} // namespace fanlight::classroom
