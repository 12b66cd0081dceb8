#pragma once

#include "app/classroom/marking.h"
#include "model/questions/exercise.h"

// What marked work says of the skills that it practises, and of the slips that were made.
namespace fanlight::classroom {

/// The teacher's choice or else the skill of the slide's picture, or of the nearest figure in the
/// lesson. It is null if there is none.
[[nodiscard]] const model::Skill* findSkillOf(const Lesson& lesson, int slide);

/// For one piece of work, or for any number added together.
struct Attainment {
    struct Marks {
        int earned = 0;
        int outOf = 0;
        [[nodiscard]] double share() const { return outOf > 0 ? 1.0 * earned / outOf : 0; }
    };
    std::map<QString, Marks> skills; ///< By their ids. What waits for the teacher is left out.
    std::map<QString, int> slips;    ///< By their ids.

    Attainment& operator+=(const Attainment& more);
};

[[nodiscard]] Attainment assess(const Lesson& lesson, const Marking& marking,
                                const MarkedPupil& pupil);

/// Each with its name, and the weakest first.
[[nodiscard]] std::vector<std::pair<QString, Attainment::Marks>> rankSkills(const Attainment& all);
/// The commonest first.
[[nodiscard]] std::vector<Mistake> rankSlips(const Attainment& all);

} // namespace fanlight::classroom
