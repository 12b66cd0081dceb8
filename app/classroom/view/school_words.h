#pragma once

#include "app/classroom/formats/mark_book.h"

// What the pages of the mark book all say in the same way.
namespace fanlight::classroom {

[[nodiscard]] inline QString nameClass(const SchoolClass& group) {
    return group.id.isEmpty() ? tr("No class") : group.name;
}

[[nodiscard]] inline QString nameLesson(const Homework& homework) {
    return homework.title.isEmpty() ? tr("Untitled") : homework.title;
}

/// With its weekday, and its month as a word, so that nobody can misread it.
[[nodiscard]] inline QString dayText(QDate day) {
    return QLocale().toString(day, QLocale::LongFormat);
}

/// It is empty where nothing has been marked.
[[nodiscard]] inline QString percentText(const Attainment::Marks& marks) {
    return marks.outOf > 0 ? model::withUnit(model::number(100 * marks.share(), 0), u"%"_s)
                           : QString();
}

/// For a `GridRow`.
[[nodiscard]] inline QString stateOf(const Mark& mark) {
    return mark.verdict == Verdict::Wrong && mark.earned > 0 ? u"part"_s : nameOf(mark.verdict);
}

} // namespace fanlight::classroom
