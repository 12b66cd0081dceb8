#pragma once

#include "app/classroom/work.h"

#include <map>

namespace fanlight::classroom {

struct HandIn {
    QString source; ///< The file's name, for messages.
    Work work;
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
    int outOf = 0;              ///< A prediction carries no mark.
    std::vector<MarkedPupil> pupils;
    QStringList problems; ///< What was left out, or needs a look, and why.
};

/// The teacher's own verdicts, by the work's id and the mark's key.
using Verdicts = std::map<std::pair<QString, QString>, Verdict>;

/// The indices of the hand-ins that answer this lesson, and no other.
[[nodiscard]] std::vector<std::size_t> findHandInsFor(const Lesson& lesson,
                                                      const std::vector<HandIn>& handIns);

/// The lesson must pass `checkReady`.
[[nodiscard]] Marking mark(Lesson lesson, const std::vector<HandIn>& handIns,
                           const Verdicts& verdicts = {});

struct Mistake {
    QString answer;
    int count = 0;
};

/// The commonest first.
[[nodiscard]] std::vector<Mistake> mistakesOn(const Marking& marking, int slide);
[[nodiscard]] int countOf(const Marking& marking, int slide, Verdict verdict);

/// A row for each pupil, with a mark and an answer for each question.
[[nodiscard]] QByteArray markBookOf(const Lesson& lesson, const Marking& marking);

} // namespace fanlight::classroom
