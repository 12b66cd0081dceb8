#pragma once

#include "app/classroom/formats/mark_book.h"

// Which homework a hand-in belongs to, and which pupil. Everything here may throw InputError.
namespace fanlight::classroom {

struct Filed {
    QStringList homeworkIds; ///< The one that got the most comes first.
    int added = 0;           ///< Those that were new, or later than the ones in the book.
    int known = 0;
    QStringList problems;
};

/// `open` is the lesson in the editor, which need not have been set yet, and may be null. `shownId`
/// is the homework that the teacher is looking at, if any.
Filed fileHandIns(MarkBook& book, const std::vector<HandIn>& handIns, const Lesson* open,
                  const QString& shownId);

/// For work that came out of that homework's own box, and so can belong to no other.
Filed fileUnder(MarkBook& book, const std::vector<HandIn>& handIns, const QString& homeworkId);

/// Gives the class's pupils the work that bears their names, and so far belongs to nobody.
void claimWork(MarkBook& book, const SchoolClass& group);

/// Moves the lesson's work into the book from a folder of marking files, one for each hand-in.
void migrateMarking(MarkBook& book, const QString& folder, const Lesson& lesson);

} // namespace fanlight::classroom
