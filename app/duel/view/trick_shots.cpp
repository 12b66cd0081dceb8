#include "app/duel/view/trick_shots.h"

#include "app/duel/view/challenge_text.h"
#include "model/text/words.h"

namespace fanlight::duel {

using model::number;

const platform::DeclaredSettings trickShotSettings("arena", "medals");

namespace {

const QString medalsKey = QStringLiteral("arena/medals");

} // namespace

TrickShots::TrickShots(platform::Settings& settings) : m_settings(settings) {
    listMedals();
}

void TrickShots::begin(int index) {
    m_index = std::clamp(index, 0, static_cast<int>(challenges().size()) - 1);
    m_par = challenge().scoreOf(challenge().par);
    m_attempt = {0, idleSpeed, true};
    retry();
}

void TrickShots::listMedals() {
    const QVariantMap medals = m_settings.value(medalsKey).toMap();
    QList<TrickShotRow> rows;
    for (const Challenge& each : challenges()) {
        const int medal = std::clamp(medals.value(QLatin1StringView(each.id)).toInt(), 0,
                                     static_cast<int>(Medal::Gold));
        rows.append({textOf(each).name, medal, nameOf(static_cast<Medal>(medal))});
    }
    m_rows.set(rows);
}

QString TrickShots::title() const {
    return tr("Trick shot %1: %2").arg(number(m_index + 1, 0), textOf(challenge()).name);
}

QString TrickShots::task() const {
    return textOf(challenge()).task;
}

int TrickShots::chapter() const {
    return textOf(challenge()).chapter;
}

QString TrickShots::standingOf(double score) const {
    const Medal medal = medalFor(score, m_par);
    if (medal == Medal::Gold)
        return tr("%1: gold.").arg(number(score, 1));
    const auto better = static_cast<Medal>(static_cast<int>(medal) + 1);
    return (medal == Medal::None     ? tr("%1. %2 needs %3.")
            : medal == Medal::Bronze ? tr("%1: bronze. %2 needs %3.")
                                     : tr("%1: silver. %2 needs %3."))
        .arg(number(score, 1), nameOf(better), number(scoreFor(better, m_par), 1));
}

std::optional<QString> TrickShots::forecast(const Order& order) const {
    const double score = challenge().scoreOf(order);
    const QString words = tr("This shot would score %1").arg(standingOf(score));
    return score > 0 ? words : words + u' ' + tr("The beam sweeps from your nose round to Aim.");
}

bool TrickShots::judge(const Order& order) {
    m_attempt = order;
    const int medal = static_cast<int>(medalFor(challenge().scoreOf(order), m_par));
    QVariantMap medals = m_settings.value(medalsKey).toMap();
    QVariant& best = medals[QLatin1StringView(challenge().id)];
    if (medal > best.toInt()) {
        best = medal;
        m_settings.store(medalsKey, medals);
        listMedals();
    }
    return medal > 0;
}

QString TrickShots::judgement() const {
    const ChallengeText text = textOf(challenge());
    return tr("You scored %1\n%2")
        .arg(standingOf(challenge().scoreOf(m_attempt)), hasPassed() ? text.law : text.task);
}

} // namespace fanlight::duel
