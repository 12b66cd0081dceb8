#pragma once

#include "app/classroom/lesson.h"

// How a lesson, a slide and an option are known again after they have been edited.
namespace fanlight::classroom {

/// Eight hexadecimal digits, drawn at random.
[[nodiscard]] QString newId();
/// Eight hexadecimal digits that stand for those texts.
[[nodiscard]] QString digestOf(const QStringList& facts);

/// Gives an id to whatever has none. Each follows from what pupils see, so a lesson that is opened
/// again gets the same ones, and so does its pupils' copy.
void fillInIds(Lesson& lesson);
/// The same slide, as a new one.
[[nodiscard]] Slide withNewIds(Slide slide);

/// It changes with the question's words, its options or its unit, and with where its parts stand.
/// It must never change for a given slide, since hand-ins of version 1 have nothing else.
[[nodiscard]] QString fingerprintOf(const Slide& slide);
/// It changes with whatever a right answer depends on: the picture, and the numbers in the
/// question.
[[nodiscard]] QString digestOfGivens(const Slide& slide);

} // namespace fanlight::classroom
