#pragma once

#include "app/classroom/lesson.h"

#include <QImage>
#include <QSet>

// A4 pages of PDF. The lesson must pass `checkReady`.
namespace fanlight::classroom {

struct PaperOptions {
    QSet<QString> leftOut; ///< Slides, by their ids.
    /// Each pupil has a sheet with their own values. Otherwise all have those of pupil 1.
    bool isOneEach = false;
    std::vector<Register::Entry> pupils; ///< With none, the sheets have numbers and no names.
    friend bool operator==(const PaperOptions&, const PaperOptions&) = default;
};

/// The teacher's own words for paper, or else the note without what only a screen allows.
[[nodiscard]] QString wordsOnPaper(const Slide& slide);

[[nodiscard]] QByteArray worksheetOf(const Lesson& lesson, const PaperOptions& options = {});
/// Each slide with its answer and, where those differ, every pupil's values and answers.
[[nodiscard]] QByteArray answerKeyOf(const Lesson& lesson, const PaperOptions& options = {});

struct PagePreview {
    QImage image;
    int pages = 0; ///< In the first sheet.
    int sheets = 1;
};
[[nodiscard]] PagePreview previewPage(const Lesson& lesson, const PaperOptions& options, bool isKey,
                                      int page);

} // namespace fanlight::classroom
