#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/match_report.h"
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

} // namespace fanlight::cli
