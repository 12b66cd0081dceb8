#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/duel/formats/replay_file.h"
#include "model/files/storage.h"

namespace fanlight::cli {
namespace {

std::vector<duel::Bot> botsOption(const QCommandLineParser& parser) {
    std::vector<duel::Bot> bots;
    for (const QString& name : requiredOption(parser, u"bots"_s).split(u',')) {
        const auto found =
            std::ranges::find(duel::botNames, name.trimmed().toLower().toStdString());
        if (found == duel::botNames.end())
            throw InputError(u"--bots: \"%1\" must be one of rookie, pilot, ace"_s.arg(name));
        bots.push_back(static_cast<duel::Bot>(found - duel::botNames.begin()));
    }
    if (std::ssize(bots) < duel::minPilots || std::ssize(bots) > duel::maxPilots)
        throw InputError(u"--bots: a match needs 2 to 4 pilots, not %1"_s.arg(bots.size()));
    return bots;
}

void printMatch(const duel::RecordedMatch& played) {
    const duel::Match& match = played.match;
    const duel::Tally& tally = played.tally;
    const std::array causes{u"laser"_s, u"crash"_s, u"ram"_s, u"collapse"_s};
    QJsonArray deaths;
    for (const duel::Death& death : tally.deaths)
        deaths.append(QJsonObject{{u"seat"_s, death.seat},
                                  {u"cause"_s, causes[static_cast<std::size_t>(death.cause)]}});
    const std::optional<int> winner = match.winner();
    printJson(QJsonObject{
        {u"turns"_s, match.turn},
        {u"winner"_s, winner ? QJsonValue(*winner) : QJsonValue()},
        {u"hash"_s, duel::hexOf(match.hash())},
        {u"deaths"_s, deaths},
        {u"damage"_s, QJsonObject{{u"direct"_s, tally.direct}, {u"indirect"_s, tally.indirect}}}});
}

} // namespace

void duelCommand(QCommandLineParser& parser) {
    parser.addOptions({{u"seed"_s, u"Picks the arena."_s, u"N"_s},
                       {u"bots"_s, u"Two to four of rookie, pilot and ace."_s, u"A,B[,C,D]"_s},
                       {u"record"_s, u"Save the match as a replay."_s, u"FILE"_s}});
    parseArguments(parser, 1);
    const std::uint64_t seed = seedOption(parser);
    const duel::RecordedMatch played = duel::playBotMatch(seed, botsOption(parser));
    if (parser.isSet(u"record"_s))
        files::writeFile(parser.value(u"record"_s), duel::writeReplay(played.recording));
    printMatch(played);
}

void replayCommand(QCommandLineParser& parser) {
    parser.addPositionalArgument(u"FILE"_s, u"The replay to check."_s);
    const QStringList words = parseArguments(parser, 2);
    if (words.size() < 2)
        throw InputError(u"replay needs a file. See --help."_s);
    QStringList warnings;
    const auto root = files::readJson(words[1]);
    const duel::Recording recording = duel::readReplay(root, warnings);
    printWarnings(warnings);
    const duel::RecordedMatch played(recording);
    if (const QString divergence = duel::divergenceOf(played, recording); !divergence.isEmpty())
        throw FailedCheck(root.located(divergence));
    printMatch(played);
}

} // namespace fanlight::cli
