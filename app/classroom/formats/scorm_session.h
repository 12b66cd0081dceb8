#pragma once

#include "app/classroom/marking.h"
#include "app/platform/lms.h"

#include <QElapsedTimer>

namespace fanlight::classroom {

/// The most that SCORM 1.2 lets a lesson keep in an LMS, in characters.
inline constexpr int longestScormState = 4096;

/// One pupil's attempt at a lesson in an LMS, which holds their answers and gets their score.
class ScormSession {
public:
    /// The lesson is the teacher's, with its answers.
    ScormSession(const Lesson& lesson, const platform::Lms& lms);

    /// What the LMS holds, or new work if it holds none.
    [[nodiscard]] const Work& resumedWork() const { return m_resumed; }
    [[nodiscard]] int resumedSlide() const { return m_slide; }
    /// Takes from this device's copy of that work whatever the LMS never got, or had no room for.
    void addLocalWork(const Work& local);

    [[nodiscard]] bool isHandedIn() const { return m_isHandedIn; }
    /// The slides whose answers the LMS has no room for. Their marks are kept all the same.
    [[nodiscard]] QList<int> slidesLeftOut() const { return m_leftOut.keys(); }
    [[nodiscard]] int score() const { return m_score; }
    /// Written answers count for nothing here, since only a teacher can mark them.
    [[nodiscard]] int outOf() const { return m_outOf; }

    // These two return whether the LMS has it safely.
    bool report(const Work& work, int slide);
    /// It ends the attempt.
    bool handIn(const Work& work);

private:
    void readState(const QString& state);
    [[nodiscard]] QString packState(const Work& work, const std::vector<int>& earned);
    [[nodiscard]] questions::Judgement judgeAnswer(const Work& work, int slide);
    void reportAnswers(const Work& work);

    Lesson m_lesson;
    platform::Lms m_lms;
    std::vector<int> m_worth;
    int m_outOf = 0;
    int m_score = 0;
    Work m_resumed;
    int m_slide = 0;
    bool m_isHandedIn = false;
    bool m_isReview = false;
    bool m_hasReportedAnswers = false;
    QMap<int, int> m_leftOut; ///< Each such slide's marks.
    std::vector<std::optional<questions::Key>> m_keys;
    QElapsedTimer m_clock;
};

} // namespace fanlight::classroom
