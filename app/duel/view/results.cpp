#include "app/duel/view/results.h"

#include "app/duel/formats/texts.h"
#include "app/kit/painting/colours.h"
#include "model/text/words.h"

namespace fanlight::duel {

void Results::add(const Playback& turn, const Story& story, const QStringList& names) {
    m_tally.add(turn.record());
    const QString when = model::number(turn.match().turn, 0);
    const std::array fates{tr("Shot down in turn %1"), tr("Crashed in turn %1"),
                           tr("Rammed in turn %1"), tr("Lost in the collapse in turn %1")};
    for (const Death& death : turn.record().deaths) {
        m_lastTurns[death.seat] = turn.match().turn;
        const Account* killer = story.killerOf(death.seat);
        m_fates[death.seat] =
            killer == nullptr ? fates[static_cast<std::size_t>(death.cause)].arg(when)
            : killer->attacker == death.seat
                ? tr("Shot down in turn %1 by their own beam, %2").arg(when, routeOf(*killer))
                : tr("Shot down in turn %1 by %2, %3")
                      .arg(when, names[killer->attacker], routeOf(*killer));
    }
}

QList<ResultRow> Results::rows(const Match& match, const QStringList& names) const {
    QList<ResultRow> rows;
    const auto add = [&](int seat, const QString& fate) {
        const double dealt = m_tally.dealt[seat];
        rows.prepend({names[seat], kit::seatColour(seat), fate, qRound(dealt),
                      dealt / std::max(1.0, std::ranges::max(m_tally.dealt))});
    };
    for (const Death& death : m_tally.deaths)
        add(death.seat, m_fates[death.seat]);
    if (const std::optional<int> winner = match.winner())
        add(*winner, tr("Still flying"));
    return rows;
}

} // namespace fanlight::duel
