#include "model/questions/mastery.h"

namespace fanlight::model {
namespace {

/// The days for which each level lasts.
constexpr std::array<int, topLevel + 1> lastingDays{1, 1, 3, 7, 21, 60};
constexpr int reviewSeconds = 300;

int secondsFor(const Exercise& exercise) {
    return exercise.skill->isDrawn ? 100 : 50;
}

/// It is null if none suits.
const Exercise* pickExercise(const Skill& skill, optics::Random& random,
                             const std::function<bool(const Exercise&)>& suits) {
    std::vector<const Exercise*> own = listExercises(skill);
    std::erase_if(own, [&](const Exercise* it) { return !suits(*it); });
    return own.empty() ? nullptr : own.at(random.whole(0, static_cast<int>(own.size()) - 1));
}

} // namespace

bool Mastery::isFading(QDate today) const {
    return isStarted() && since.daysTo(today) >= lastingDays.at(level);
}

QString Mastery::levelName() const {
    return !isStarted() ? model::tr("Not started")
                        : QStringList{model::tr("Started"),       model::tr("Learning"),
                                      model::tr("Getting there"), model::tr("Good"),
                                      model::tr("Secure"),        model::tr("Mastered")}
                              .at(level);
}

void Mastery::note(const QString& exercise, bool isRight, QDate today) {
    missed.removeAll(exercise);
    if (!isRight)
        missed.append(exercise);
    else if (level >= 2 && !isFading(today))
        return;
    level = std::clamp(level + (isRight ? 1 : -1), 0, topLevel);
    since = today;
}

QStringList planReview(const MasteryOf& mastery, QDate today, optics::Random& random,
                       const std::function<bool(const Exercise&)>& suits) {
    std::vector<std::pair<const Skill*, Mastery>> started;
    for (const Skill* skill : skills())
        if (const Mastery own = mastery(*skill); own.isStarted())
            started.emplace_back(skill, own);
    std::ranges::stable_sort(started, {}, [today](const auto& it) {
        return std::tuple(!it.second.isFading(today), it.second.level, it.second.since);
    });
    QStringList plan;
    int seconds = 0;
    const auto add = [&](const Exercise* exercise) {
        if (exercise == nullptr || plan.contains(QLatin1StringView(exercise->id)) ||
            seconds + secondsFor(*exercise) > reviewSeconds)
            return;
        plan.append(QLatin1StringView(exercise->id));
        seconds += secondsFor(*exercise);
    };
    // Skills take turns, so that one bad afternoon does not fill the review.
    constexpr int rounds = 6;
    for (int round = 0; round < rounds; ++round) {
        for (const auto& [skill, own] : started)
            if (round < own.missed.size())
                add(findExercise(own.missed[round]));
        for (const auto& [skill, own] : started)
            if (round == 0 && own.missed.isEmpty() && own.isFading(today))
                add(pickExercise(*skill, random, suits));
    }
    for (int round = 0; round < rounds; ++round)
        for (const auto& [skill, own] : started)
            add(pickExercise(*skill, random, suits));
    return plan;
}

QStringList planTest(const QList<QList<const Exercise*>>& chapters, optics::Random& random) {
    QStringList plan;
    const auto isDrawn = [](const Exercise* it) { return it->skill->isDrawn; };
    for (QList<const Exercise*> own : chapters) {
        if (std::ranges::any_of(own, isDrawn))
            own.removeIf(std::not_fn(isDrawn));
        const Exercise* picked = own.at(random.whole(0, static_cast<int>(own.size()) - 1));
        plan.insert(random.whole(0, static_cast<int>(plan.size())), QLatin1StringView(picked->id));
    }
    return plan;
}

} // namespace fanlight::model
