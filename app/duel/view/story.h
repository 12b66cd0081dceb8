#pragma once

#include "app/duel/view/hit_report.h"
#include "app/duel/view/playback.h"

#include <QColor>

#include <QCoreApplication>

#include <map>

namespace fanlight::duel {

struct StoryRow {
    QString who;
    QString how;
    QString amount;
    QColor ink;
    FANLIGHT_ROLES(who, how, amount, ink)
};

/// Who hit whom in one turn, and how.
class Story {
    Q_DECLARE_TR_FUNCTIONS(fanlight::duel::Story)

public:
    Story() = default;
    /// Of the last turn that it played.
    explicit Story(const Playback& playback);

    /// The heaviest hits come first, and the light ones share a row.
    [[nodiscard]] QList<StoryRow> rows(const QStringList& names) const;
    /// Each hit's path in its attacker's colour, between ghosts of the ships as they were then.
    void addPaths(optics::Picture& picture) const;
    /// All that one ship did to another, by the route that did most. Null if it did nothing.
    [[nodiscard]] const Account* between(int attacker, int victim) const;
    /// The same, for whoever's light finished `victim`.
    [[nodiscard]] const Account* killerOf(int victim) const;

private:
    struct Route {
        QString words;
        double damage = 0;
    };

    [[nodiscard]] bool matters(const Account& hit) const;
    /// The route by which all of it came, or else how much came by each.
    [[nodiscard]] QString routesOf(const Account& hit) const;

    std::vector<Account> m_hits;
    std::map<std::pair<int, int>, std::vector<Route>> m_routes; ///< By attacker and victim.
    TurnRecord m_record;
};

/// A line for each crash and ram, and for what the collapse took.
[[nodiscard]] QStringList accidentsIn(const TurnRecord& record, const QStringList& names);

} // namespace fanlight::duel
