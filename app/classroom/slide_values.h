#pragma once

#include "app/classroom/lesson.h"

// A slide as one pupil has it. Pupil 0 is the teacher, who has it as it is saved.
namespace fanlight::classroom {

/// Gives an id to each part that lacks one, so that a mask can name it.
void nameParts(scene::Document& document);

/// Throws InputError if the scene cannot be built with that pupil's values.
[[nodiscard]] Exhibit pictureFor(const Slide& slide, int pupil);
[[nodiscard]] std::vector<model::Readout> takeReadouts(const Exhibit& picture);

/// The values that differ from pupil to pupil.
[[nodiscard]] scene::Scope givensFor(const Slide& slide, int pupil);
/// The text, with each of those in place of its name in braces.
[[nodiscard]] QString filledIn(QString text, const Slide& slide, int pupil);

/// Works out one of a slide's formulas on a picture. It is not a number where the picture has no
/// such reading. Throws InputError.
[[nodiscard]] double evaluate(const QString& formula, const Slide& slide, int pupil,
                              const Exhibit& picture);

/// What the slide's question is about. It refers to `slide`.
[[nodiscard]] questions::Subject subjectFor(const Slide& slide, int pupil);
/// Throws InputError.
[[nodiscard]] questions::Key workOutKey(const Slide& slide, int pupil);
/// The right option or number, in words. It is empty if there is none.
[[nodiscard]] QString rightAnswerText(const Slide& slide, int pupil);
/// That, and then the teacher's own answer.
[[nodiscard]] QString keyFor(const Slide& slide, int pupil);

} // namespace fanlight::classroom
