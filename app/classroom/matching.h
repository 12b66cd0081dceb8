#pragma once

#include "app/classroom/work.h"

// Which of a pupil's answers belongs to which slide, however the lesson has been edited since.
namespace fanlight::classroom {

struct MatchedAnswer {
    enum class Kind : std::uint8_t {
        Missing,  ///< The pupil's copy had no such slide.
        Same,     ///< They were asked just this.
        Reworded, ///< Its words, options or unit have changed, but not what it gave them.
        Changed,  ///< They may have been given other values.
        Unsure    ///< Any one of the candidates may be theirs, or none.
    };
    Kind kind = Kind::Missing;
    /// There is just one, unless it is missing or unsure. Each option is an index among the slide's
    /// present ones, or −1 if it has gone, and each unit is filled in.
    std::vector<Answer> candidates;
};

class AnswerMatcher {
public:
    /// The lesson must have its ids, and outlast this.
    explicit AnswerMatcher(const Lesson& lesson);

    /// Whether the work answers this lesson, and no other.
    [[nodiscard]] bool recognises(const Work& work) const;
    /// One a slide.
    [[nodiscard]] std::vector<MatchedAnswer> match(const Work& work) const;
    /// The same work with one answer for each slide of this lesson. Nothing that was given is lost.
    [[nodiscard]] Work carryOver(const Work& work) const;

private:
    class Pairing;

    const Lesson& m_lesson;
    QStringList m_fingerprints;
    QStringList m_givens;
};

} // namespace fanlight::classroom
