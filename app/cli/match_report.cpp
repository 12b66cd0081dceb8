#include "app/cli/match_report.h"

#include "app/cli/console.h"
#include "app/duel/formats/replay_file.h"
#include <QJsonArray>

namespace fanlight::cli {

void printMatch(const duel::RecordedMatch& played) {
    const duel::Match& match = played.match;
    const duel::Tally& tally = played.tally;
    const std::array causes{u"laser"_s, u"crash"_s, u"ram"_s, u"collapse"_s};
    QJsonArray deaths;
    for (const duel::Death& death : tally.deaths)
        deaths.append(QJsonObject{{u"seat"_s, death.seat},
                                  {u"cause"_s, causes[static_cast<std::size_t>(death.cause)]}});
    const std::optional<int> winner = match.winner();
    printJson(QJsonDocument(QJsonObject{
        {u"turns"_s, match.turn},
        {u"winner"_s, winner ? QJsonValue(*winner) : QJsonValue()},
        {u"hash"_s, duel::hexOf(match.hash())},
        {u"deaths"_s, deaths},
        {u"damage"_s, QJsonObject{{u"direct"_s, tally.direct}, {u"indirect"_s, tally.indirect}}}}));
}

} // namespace fanlight::cli
