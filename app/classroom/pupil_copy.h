#pragma once

#include "app/classroom/lesson.h"

// What pupils are given, and what is kept from them.
namespace fanlight::classroom {

struct Named {
    QString name;
    QString label;
};

/// All that a teacher may let pupils change. A scene's parts have the ids that `nameParts` gives.
[[nodiscard]] std::vector<Named> controlsOf(const Slide& slide);
/// All that a teacher may let pupils read.
[[nodiscard]] std::vector<model::Readout> offeredReadoutsOf(const Slide& slide);

/// The slide's mask, with what suits its question wherever the teacher has not chosen.
[[nodiscard]] model::Mask maskOf(const Slide& slide);

/// Why the slide cannot be set as work for pupils 1 to `pupils`. It is empty if it can.
[[nodiscard]] QString problemWith(const Slide& slide, int pupils);
/// Throws InputError, which names the first slide that has a problem.
void checkReady(const Lesson& lesson);

/// The same questions, with no answers.
[[nodiscard]] Slide pupilCopyOf(Slide slide);
/// It throws as `checkReady` does.
[[nodiscard]] Lesson pupilCopyOf(Lesson lesson);

} // namespace fanlight::classroom
