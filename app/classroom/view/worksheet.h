#pragma once

#include "app/classroom/formats/lesson_file.h"

namespace fanlight::classroom {

/// A4 pages of PDF. Without `answers` it is the pupils' worksheet, with lines to write on.
[[nodiscard]] QByteArray worksheetOf(const Lesson& lesson, bool answers);

} // namespace fanlight::classroom
