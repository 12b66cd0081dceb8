#pragma once

#include "app/classroom/formats/mark_book.h"

// What pupils get back: each question with their answer, its marks, any comment and the key.
namespace fanlight::classroom {

/// One PDF, in which each pupil starts on a new page.
[[nodiscard]] QByteArray printMarkedWork(const MarkedHomework& marked);
/// A PDF for each pupil. Work that came from Moodle is named so that Moodle can give it back.
[[nodiscard]] QByteArray zipMarkedWork(const MarkedHomework& marked);

} // namespace fanlight::classroom
