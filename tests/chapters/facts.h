#pragma once

#include "model/scene/formulas/formula.h"
#include "tests/chapters/figure_case.h"

#include <map>

// What is true of each chapter, worked out without the program. facts/ has a file for each chapter
// of Light, and one for the other book.
namespace fanlight::tests::textbook {

inline constexpr double none = std::numeric_limits<double>::quiet_NaN();

/// A number that a chapter's text states.
struct Claim {
    int chapter;
    const char* words; ///< As the file has them. Their last number, unsigned, is the one claimed.
    double value;
};

/// The numbers in an exercise's prompt, in order and unsigned.
struct Prompt {
    double a = 0;
    double b = 0;
    double c = 0;
    double d = 0;
    double e = 0;
    QString text;
};

/// An option's index, or a guess with its tolerance.
struct Foreseen {
    double value = 0;
    double tolerance = 0;
};

struct Facts {
    /// Whether each figure's readouts and sentence are true.
    Truths figures;
    QList<Claim> claims;
    /// By chapter, the numbers that its text chooses or quotes, and so cannot be worked out.
    QMap<int, QList<double>> given;
    QMap<QString, Foreseen> predictions;
    /// Each numerical exercise, worked from its prompt alone, as a pupil must.
    QMap<QString, double (*)(const Prompt&)> exercises;
    /// The right option of an exercise that is a choice, from its prompt.
    QMap<QString, QString (*)(const QString&)> choices;
    /// Each number that a lesson asks for, by the lesson's number and the slide's.
    std::map<std::pair<int, int>, double (*)(const scene::Scope&)> lessons;
};

[[nodiscard]] const Facts& facts();

/// Each file of facts holds one of these.
struct ListedFacts {
    explicit ListedFacts(Facts (*describe)()) noexcept;
};

} // namespace fanlight::tests::textbook
