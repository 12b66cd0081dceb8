#pragma once

#include "model/questions/drawing/ray_drawing.h"
#include "model/questions/slips.h"
#include "model/text/parameters.h"
#include "optics/colour.h"

#include <memory>
#include <optional>

// What predictions, exercises and lessons all ask, and what comes back.
namespace fanlight::questions {

inline constexpr int maxOptions = 6;

class Kind;
struct DrawingTask;

/// What a slip would give.
struct WrongNumber {
    double value = 0;
    Slip slip = Slip::None;
};

/// What is right, once it has been worked out for one pupil.
struct Key {
    struct Amount {
        double value = 0;
        double within = 0;
    };
    std::optional<int> option;
    std::vector<Amount> amounts;    ///< The first is the right number, and the rest count too.
    std::vector<WrongNumber> slips; ///< An answer nearer to one of these is wrong.
    bool isPersonal = false;        ///< Other pupils have other numbers.
    QList<int> order;               ///< Indices among the options.
    ImageNature nature = undescribed;
    std::shared_ptr<const DrawingTask> task;

    [[nodiscard]] double number() const { return amounts.at(0).value; }
    [[nodiscard]] bool accepts(double given) const;
};

/// Each kind uses some of these. A teacher who tries another kind loses none of them.
struct Question {
    struct Range {
        double min = 0;
        double max = 1;
        double step = 1;
        friend bool operator==(const Range&, const Range&) = default;
    };
    const Kind* kind = nullptr;
    QStringList options;
    std::optional<int> right; ///< An index among the options.
    /// A formula in the slide's values and readings: the right number, or what a goal measures.
    QString value;
    QString target; ///< A formula for what a goal's value must come to.
    QString unit;
    double tolerance = 2;
    bool isPercent = true;            ///< Otherwise the tolerance is in the unit.
    QStringList optionIds;            ///< One an option.
    std::optional<Range> range;       ///< Of the numbers that may be given.
    QStringList replies;              ///< To each option, if it is chosen and is wrong.
    std::vector<optics::Rgb> colours; ///< One an option, if the options are colours.
    Wanted wanted;

    /// It accepts what is within the tolerance of that number.
    [[nodiscard]] Key keyAround(double wanted) const;
    friend bool operator==(const Question&, const Question&) = default;
};

struct Response {
    std::optional<int> option;
    QString text; ///< As it was typed.
    std::optional<double>
        number;       ///< What that meant to the pupil, or what a slider or a picture reads.
    QString unit;     ///< The one that they were asked for.
    QList<int> order; ///< Indices among the options.
    RayDrawing drawing;
    friend bool operator==(const Response&, const Response&) = default;
};

enum class Verdict : std::uint8_t {
    Blank,
    Right,
    Wrong,
    Open,    ///< Only the teacher can judge it.
    Unmarked ///< The same, for a number that cannot be read.
};

struct Judgement {
    Verdict verdict = Verdict::Blank;
    QString shown;
    QString mistake;              ///< Wrong answers that are alike have the same one.
    QString remark;               ///< Why it is left for the teacher, if that is not plain.
    std::optional<double> number; ///< In the question's unit.
    QString hint;      ///< For the pupil, on a wrong answer. It does not give the right one.
    int partMarks = 0; ///< What a wrong answer still earns.
    bool isUnfinished = false; ///< Nothing in it is wrong so far.
};

/// "A" for the first option.
[[nodiscard]] inline QString letterOf(int option) {
    return QChar(u'A' + option);
}
/// To four figures, with its unit.
[[nodiscard]] QString amountText(double amount, const QString& unit = {});

} // namespace fanlight::questions
