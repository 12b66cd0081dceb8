#include "app/duel/view/ladder_progress.h"

#include "app/duel/formats/texts.h"
#include "app/duel/view/match_text.h"
#include "model/text/words.h"

namespace fanlight::duel {

const platform::DeclaredSettings ladderSettings("arena", "rung");

LadderProgress::LadderProgress(platform::Settings& settings, QObject* parent)
    : m_settings(settings),
      m_won(settings.number("arena/rung", 0, 0, static_cast<int>(ladder().size()))),
      m_rows(parent) {
    listRungs();
}

std::optional<int> LadderProgress::openRungOf(const Recording& recording) const {
    const std::optional<int> rung = rungOf(recording);
    return rung <= m_won ? rung : std::nullopt;
}

void LadderProgress::note(const Recording& recording) {
    if (rungOf(recording) != m_won || RecordedMatch(recording).match.winner() != 0)
        return;
    m_settings.store("arena/rung", ++m_won);
    listRungs();
}

void LadderProgress::listRungs() {
    QList<RungRow> rows;
    for (const Rung& rung : ladder()) {
        QStringList bots;
        const auto count = [&](Bot bot) {
            return static_cast<int>(std::ranges::count(rung.bots, bot));
        };
        if (count(Bot::Ace) > 0)
            bots << tr("%Ln Aces", nullptr, count(Bot::Ace));
        if (count(Bot::Pilot) > 0)
            bots << tr("%Ln Pilots", nullptr, count(Bot::Pilot));
        if (count(Bot::Rookie) > 0)
            bots << tr("%Ln Rookies", nullptr, count(Bot::Rookie));
        rows.append({tr("%1, against %2")
                         .arg(arenaTitles().at(static_cast<int>(rung.arena)),
                              model::textLocale().createSeparatedList(bots)),
                     rows.size() < m_won, rows.size() <= m_won});
    }
    m_rows.set(rows);
}

} // namespace fanlight::duel
