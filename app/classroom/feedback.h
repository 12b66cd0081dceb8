#pragma once

#include "app/classroom/work.h"

namespace fanlight::classroom {

enum class Reader : std::uint8_t {
    Teacher, ///< Who is trying their own lesson.
    Pupil    ///< Who has no teacher to mark it, and is shown the key.
};

/// How each answer stands, a paragraph for each. The lesson has its answers.
[[nodiscard]] QString describeVerdicts(const Lesson& lesson, const Work& work, Reader reader);

} // namespace fanlight::classroom
