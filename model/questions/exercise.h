#pragma once

#include "model/questions/question.h"
#include "optics/random.h"

namespace fanlight::model {

/// An exercise with its numbers filled in.
struct Problem {
    QString prompt;
    double answer = 0;
    int decimals = 0;
    QString unit;
    QStringList working;               ///< The steps that lead to the answer.
    std::vector<double> afterRounding; ///< What the working gives, if it is rounded on the way.
    std::optional<double> slip;        ///< What the mistake that it tests for gives.

    [[nodiscard]] QString shownAnswer() const { return withUnit(number(answer, decimals), unit); }
    /// A count must be exact. Anything else may be 1.5% out, or rounded as the answer is,
    /// as long as it is nearer to the answer than to the slip.
    [[nodiscard]] questions::Key key() const;
    [[nodiscard]] questions::Question question() const;
};

/// A chapter's text places each with {{exercise ID}}.
struct Exercise {
    const char* id = "";
    Problem (*pose)(optics::Random&) = nullptr;
};

[[nodiscard]] const std::vector<Exercise>& exercises();
/// Null when there is no such exercise.
[[nodiscard]] const Exercise* findExercise(QStringView id);

/// Each chapter's file of exercises holds one of these.
struct ListedExercises {
    ListedExercises(std::initializer_list<Exercise> listed) noexcept;
};

[[nodiscard]] double roundedTo(double value, int decimals);

/// One of the numbers from `low` to `high`, in steps.
[[nodiscard]] double pickBetween(optics::Random& random, double low, double high, double step);

} // namespace fanlight::model
