#pragma once

#include "app/platform/settings.h"
#include "model/questions/exercise.h"

// What a reader of one age is shown.
namespace fanlight::book {

/// One of `model::ages`, or zero until the reader has said.
[[nodiscard]] int readersAge(const platform::Settings& settings);

/// Whether a part that is written for `age` shows. A reader who has not said sees everything, and
/// anyone who opens a chapter sees its beginning.
[[nodiscard]] bool suits(int reader, int chapter, int age);
[[nodiscard]] bool suits(int reader, const model::Exercise& exercise);
/// Whether a reader is old enough to begin it.
[[nodiscard]] bool suits(int reader, int chapter);

/// "For 14 and over".
[[nodiscard]] QString describeAge(int age);

} // namespace fanlight::book
