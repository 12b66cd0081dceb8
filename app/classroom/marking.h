#pragma once

#include "app/classroom/work.h"

#include <map>

namespace fanlight::classroom {

struct HandIn {
    QString source; ///< The file's name, for messages.
    Work work;
    QString archive; ///< The name of the zip that it came in, if any.
};

[[nodiscard]] constexpr bool isForTeacher(Verdict verdict) {
    return verdict == Verdict::Open || verdict == Verdict::Unmarked;
}

/// "blank", "right", "wrong", "open" or "unmarked".
[[nodiscard]] QString nameOf(Verdict verdict);

/// One pupil's answer to one slide. `key` is worked out if it is needed and is empty.
[[nodiscard]] questions::Judgement judge(const Answer& answer, const Slide& slide, int pupil,
                                         std::optional<questions::Key>& key);

struct Mark : questions::Judgement {
    Answer answer;
    QString key; ///< It names the slide and the answer, so a verdict never passes to another.
    int earned = 0;
    QString comment;
};

struct MarkedPupil {
    QString id;
    QString name;
    int pupil = 1;
    std::vector<Mark> marks; ///< One a slide.
    int score = 0;
    int open = 0; ///< How many are left for the teacher to mark.
};

struct Marking {
    std::vector<int> questions; ///< The slides that ask something.
    std::vector<int> worth;     ///< One a slide. A prediction carries no mark.
    int outOf = 0;
    std::vector<MarkedPupil> pupils;
    QStringList problems; ///< What was left out, or needs a look, and why.
};

/// What the teacher has added to one answer.
struct Grade {
    std::optional<int> marks; ///< In place of the program's. For a prediction, one means right.
    QString comment;
    friend bool operator==(const Grade&, const Grade&) = default;
};
/// By the work's id and the mark's key.
using Grades = std::map<std::pair<QString, QString>, Grade>;

/// What a right answer to the slide earns.
[[nodiscard]] int countMarks(const Slide& slide);
[[nodiscard]] int marksEarned(const questions::Judgement& judgement, int worth);

/// The lesson must pass `checkReady`.
[[nodiscard]] Marking mark(Lesson lesson, const std::vector<HandIn>& handIns);
[[nodiscard]] Marking withGrades(Marking marking, const Grades& grades);

/// What the pupil gave, with an option's words as well as its letter.
[[nodiscard]] QString describeAnswer(const Mark& mark, const Slide& slide, int pupil);

struct Mistake {
    QString answer;
    int count = 0;
};

/// The commonest first.
[[nodiscard]] std::vector<Mistake> mistakesOn(const Marking& marking, int slide);
[[nodiscard]] int countOf(const Marking& marking, int slide, Verdict verdict);

} // namespace fanlight::classroom
