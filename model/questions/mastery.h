#pragma once

#include "model/questions/exercise.h"

#include <QDate>

// How well a pupil knows each skill, and what they should therefore practise.
namespace fanlight::model {

inline constexpr int topLevel = 5;

struct Mastery {
    int level = 0;
    QDate since;        ///< When the level was last earned or lost. It is invalid before any try.
    QStringList missed; ///< The exercises that went wrong, and have not gone right since.

    [[nodiscard]] bool isStarted() const { return since.isValid(); }
    /// It has been left for longer than its level lasts.
    [[nodiscard]] bool isFading(QDate today) const;
    [[nodiscard]] bool isDue(QDate today) const { return isFading(today) || !missed.isEmpty(); }
    [[nodiscard]] QString levelName() const;
    /// Takes in a first try. Above level 2, only coming back to a fading skill earns a level.
    void note(const QString& exercise, bool isRight, QDate today);
};

using MasteryOf = std::function<Mastery(const Skill&)>;

/// About five minutes' work: what went wrong, then what is fading, and then what is weakest.
[[nodiscard]] QStringList planReview(const MasteryOf& mastery, QDate today, optics::Random& random,
                                     const std::function<bool(const Exercise&)>& suits);
/// One of each chapter's exercises, shuffled. It is a drawing where there is one.
[[nodiscard]] QStringList planTest(const QList<QList<const Exercise*>>& chapters,
                                   optics::Random& random);

} // namespace fanlight::model
