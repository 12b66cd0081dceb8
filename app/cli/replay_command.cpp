#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/match_report.h"
#include "app/duel/formats/replay_file.h"
#include "model/files/storage.h"

namespace fanlight::cli {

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
