#pragma once

#include "app/scene/document.h"
#include "chapters/figure/mask.h"

namespace fanlight::classroom {

inline constexpr int maxSlides = 200;
inline constexpr int maxOptions = 6;
inline constexpr int maxVaried = 8;
inline constexpr int maxPupils = 99;
inline constexpr int usualPupils = 30;

using Picture = std::variant<chapters::FigureSetting, scene::Document>;

/// What a slide asks for.
enum class Ask : std::uint8_t { Nothing, Choice, Number, Written, Prediction, Practical, Goal };

[[nodiscard]] constexpr bool hasOptions(Ask ask) {
    return ask == Ask::Choice || ask == Ask::Prediction;
}
[[nodiscard]] constexpr bool takesNumber(Ask ask) {
    return ask == Ask::Number || ask == Ask::Practical;
}

struct Question {
    std::optional<Ask> ask; ///< Without it, a slide that has an answer asks for a written one.
    QStringList options;
    std::optional<int> right; ///< An index among the options.
    /// A formula in the slide's values and readings: the right number, or what a goal measures.
    QString value;
    QString target; ///< A formula for what a goal's value must come to.
    QString unit;
    double tolerance = 2;
    bool isPercent = true; ///< Otherwise the tolerance is in the unit.

    QStringList optionIds; ///< One an option.

    [[nodiscard]] bool accepts(double given, double wanted) const;
    friend bool operator==(const Question&, const Question&) = default;
};

/// A value that differs from pupil to pupil. It may be a parameter of the figure or the scene.
struct Varied {
    QString name;
    double from = 1;
    double to = 10;
    double step = 1;

    /// It must never change, since work that is handed in is marked against it.
    [[nodiscard]] double valueFor(int pupil) const;
    friend bool operator==(const Varied&, const Varied&) = default;
};

/// A slide as it was in a lesson that had no ids, which is all that its hand-ins know of it.
struct FormerSlide {
    QString fingerprint; ///< It is empty for a slide that has always had an id.
    QStringList optionIds;
    QString unit;
    friend bool operator==(const FormerSlide&, const FormerSlide&) = default;
};

struct Slide {
    Picture subject = scene::Document();
    QString note;   ///< For the class.
    QString answer; ///< For the key.
    Question question;
    std::vector<Varied> varied;
    chapters::Mask mask;    ///< What the teacher chose. `maskOf` fills in the rest.
    bool hasPicture = true; ///< Otherwise it is text alone, and `subject` is not used.
    QString id;             ///< It lasts through every edit.
    FormerSlide formerly;

    /// It is empty for a slide of text, or a scene that has none.
    [[nodiscard]] QString title() const;
    [[nodiscard]] Ask asks() const {
        return question.ask.value_or(answer.isEmpty() ? Ask::Nothing : Ask::Written);
    }
    /// These are null unless that is what it shows.
    [[nodiscard]] const chapters::FigureSetting* figure() const {
        return hasPicture ? std::get_if<chapters::FigureSetting>(&subject) : nullptr;
    }
    [[nodiscard]] const scene::Document* document() const {
        return hasPicture ? std::get_if<scene::Document>(&subject) : nullptr;
    }
    friend bool operator==(const Slide&, const Slide&) = default;
};

struct Lesson {
    QString title;
    std::vector<Slide> slides;
    int pupils = usualPupils; ///< Their numbers run from 1 to this.
    bool isPupilCopy = false;
    QString id;

    /// Whether a pupil's number changes anything.
    [[nodiscard]] bool usesNumbers() const;
    friend bool operator==(const Lesson&, const Lesson&) = default;
};

/// "A" for the first option.
[[nodiscard]] inline QString letterOf(int option) {
    return QChar(u'A' + option);
}

} // namespace fanlight::classroom
