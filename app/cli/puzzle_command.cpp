#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/puzzle/generator.h"
#include "app/puzzle/view/campaign.h"
#include "model/files/storage.h"

namespace fanlight::cli {

namespace {

void verify(const QString& path) {
    std::map<QString, puzzle::LevelFile> levels;
    if (path.isEmpty()) {
        for (const QString& name : puzzle::campaignNames())
            levels[u"level "_s + name] = puzzle::campaignLevel(name);
    } else {
        QStringList warnings;
        levels[path] = puzzle::readLevel(files::readJson(path), warnings);
        printWarnings(warnings);
    }
    QStringList failures;
    for (const auto& [name, file] : levels)
        if (const auto flaw = puzzle::flawIn(file.level))
            failures.append(u"%1: %2"_s.arg(name, puzzle::wordsFor(*flaw)));
    printJson(QJsonObject{{u"levels"_s, static_cast<int>(levels.size())},
                          {u"failed"_s, failures.size()}});
    if (!failures.isEmpty())
        throw FailedCheck(failures.join(u'\n'));
}

void generate(const QCommandLineParser& parser) {
    const std::uint64_t seed = seedOption(parser);
    const QString option = parser.optionNames().contains(u"salt"_s) ? u"salt"_s : u"difficulty"_s;
    const QString typed = requiredOption(parser, option);
    const int salt = typed.toInt();
    if (salt < puzzle::minSalt || salt > puzzle::maxSalt)
        throw InputError(
            u"--%1: must be a whole number from 1 to 10, not \"%2\""_s.arg(option, typed));
    const QString path = requiredOption(parser, u"out"_s);
    puzzle::LevelFile file{.level = puzzle::generate(seed, salt).value(), .origin = {{seed, salt}}};
    file.effort = puzzle::measureEffort(file.level);
    files::writeFile(path, puzzle::writeLevel(file));
    printJson(QJsonObject{{u"pieces"_s, static_cast<int>(file.level.solution.size())},
                          {u"effort"_s, file.effort}});
}

} // namespace

void puzzleCommand(QCommandLineParser& parser) {
    parser.addOptions(
        {{u"seed"_s, u"Picks the level."_s, u"N"_s},
         {{u"difficulty"_s, u"salt"_s}, u"How involved it is, from 1 to 10."_s, u"K"_s},
         {u"out"_s, u"Where to save it."_s, u"FILE"_s},
         {u"verify"_s, u"Check a level, or else the whole campaign."_s}});
    parser.addPositionalArgument(u"LEVEL"_s, u"The level to verify."_s, u"[LEVEL]"_s);
    const QStringList words = parseArguments(parser, 2);
    if (parser.isSet(u"verify"_s))
        return verify(words.value(1));
    if (words.size() > 1)
        throw InputError(u"\"%1\" needs --verify or --out before it. See --help."_s.arg(words[1]));
    generate(parser);
}

} // namespace fanlight::cli
