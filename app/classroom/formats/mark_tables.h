#pragma once

#include "app/classroom/formats/mark_book.h"

// Marks as tables, for spreadsheets and for a school's own systems.
namespace fanlight::classroom {

/// Cells are texts, numbers or empty, and the first row has the headings.
using Table = QList<QVariantList>;

/// A row for each hand-in, with a mark and an answer for each question.
[[nodiscard]] Table tabulateMarking(const Lesson& lesson, const Marking& marking);
/// The same, with comments. For a class it also has their addresses, and who is late or missing.
[[nodiscard]] Table tabulateHomework(const MarkedHomework& marked);

struct HomeworkResults {
    Homework homework;
    std::vector<Result> results;
};
/// A row for each pupil, and a column for each piece of homework.
[[nodiscard]] Table tabulateClass(const SchoolClass& group,
                                  const std::vector<HomeworkResults>& all);

/// An Excel workbook for a path that ends in ".xlsx", and otherwise CSV.
[[nodiscard]] QByteArray writeTable(const Table& table, const QString& path);

} // namespace fanlight::classroom
