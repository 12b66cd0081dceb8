#include "app/classroom/skills.h"

namespace fanlight::classroom {

namespace {

std::vector<questions::SlipWords> listSlips() {
    using questions::Slip;
    std::vector<questions::SlipWords> all;
    for (int slip = 1; slip <= static_cast<int>(Slip::Halved); ++slip)
        all.push_back(describe(static_cast<Slip>(slip)));
    return all;
}

const model::Skill* findDrawingSkill(const scene::Document& document) {
    using namespace scene;
    return model::findSkill(has<Eye>(document) && !has<Mirror>(document)      ? u"draw-eyes"
                            : has<IdealLens>(document) || has<Lens>(document) ? u"draw-lenses"
                            : has<Prism>(document)                            ? u"draw-prisms"
                            : std::ranges::any_of(document.parts, &Element::isGlass)
                                ? u"draw-refracted-rays"
                                : u"draw-mirrors");
}

} // namespace

const model::Skill* findSkillOf(const Lesson& lesson, int slide) {
    const Slide& own = lesson.slides[slide];
    if (const model::Skill* chosen = model::findSkill(own.skill))
        return chosen;
    if (own.document() != nullptr && own.kind().input == Input::Drawing)
        return findDrawingSkill(*own.document());
    for (int away = 0; away < std::ssize(lesson.slides); ++away) {
        for (const int other : {slide - away, slide + away}) {
            if (other < 0 || other >= std::ssize(lesson.slides) ||
                lesson.slides[other].figure() == nullptr)
                continue;
            for (const model::Skill* skill : model::skills())
                if (skill->chapter == lesson.slides[other].figure()->figure->chapter &&
                    !skill->isDrawn)
                    return skill;
        }
    }
    return nullptr;
}

Attainment& Attainment::operator+=(const Attainment& more) {
    for (const auto& [id, marks] : more.skills) {
        skills[id].earned += marks.earned;
        skills[id].outOf += marks.outOf;
    }
    for (const auto& [id, count] : more.slips)
        slips[id] += count;
    return *this;
}

Attainment assess(const Lesson& lesson, const Marking& marking, const MarkedPupil& pupil) {
    const auto& slips = model::cachedByLanguage<listSlips>();
    Attainment result;
    for (const int slide : marking.questions) {
        const Mark& mark = pupil.marks[slide];
        if (const model::Skill* skill = findSkillOf(lesson, slide);
            skill != nullptr && marking.worth[slide] > 0 && !isForTeacher(mark.verdict))
            result += {{{QLatin1StringView(skill->id), {mark.earned, marking.worth[slide]}}}};
        if (const auto slip = std::ranges::find(slips, mark.mistake, &questions::SlipWords::name);
            slip != slips.end() && mark.verdict == Verdict::Wrong)
            ++result.slips[QLatin1StringView(slip->id)];
    }
    return result;
}

std::vector<std::pair<QString, Attainment::Marks>> rankSkills(const Attainment& all) {
    std::vector<std::pair<QString, Attainment::Marks>> ranked;
    for (const auto& [id, marks] : all.skills)
        if (const model::Skill* skill = model::findSkill(id))
            ranked.emplace_back(skill->name(), marks);
    std::ranges::stable_sort(ranked, {}, [](const auto& it) { return it.second.share(); });
    return ranked;
}

std::vector<Mistake> rankSlips(const Attainment& all) {
    std::vector<Mistake> ranked;
    for (const questions::SlipWords& slip : model::cachedByLanguage<listSlips>())
        if (const auto made = all.slips.find(QLatin1StringView(slip.id)); made != all.slips.end())
            ranked.push_back({slip.name, made->second});
    std::ranges::stable_sort(ranked, std::greater{}, &Mistake::count);
    return ranked;
}

} // namespace fanlight::classroom
