#pragma once

#include "app/duel/recording.h"
#include "app/duel/view/story.h"

namespace fanlight::duel {

struct ResultRow {
    QString name;
    QColor ink;
    QString fate;
    int dealt = 0;
    double share = 0; ///< Of the most that anyone dealt.
    FANLIGHT_ROLES(name, ink, fate, dealt, share)
};

/// What became of each pilot, gathered as the turns are played.
class Results {
    Q_DECLARE_TR_FUNCTIONS(fanlight::duel::Results)

public:
    void add(const Playback& turn, const Story& story, const QStringList& names);
    /// With the longest survivor first.
    [[nodiscard]] QList<ResultRow> rows(const Match& match, const QStringList& names) const;
    /// The turn, counted from 1, in which that seat was lost. It is 0 while it flies.
    [[nodiscard]] int lastTurnOf(int seat) const { return m_lastTurns[seat]; }

private:
    Tally m_tally;
    std::array<QString, maxPilots> m_fates;
    std::array<int, maxPilots> m_lastTurns{};
};

} // namespace fanlight::duel
