#include "app/cli/commands.h"

#include "app/cli/application.h"
#include "app/cli/console.h"
#include "model/links/link.h"

#include <QFileInfo>

#include <array>

namespace fanlight::cli {
namespace {

struct Command {
    std::string_view name;
    const char* summary;
    void (*run)(QCommandLineParser&);
    bool needsDisplay = false;
};

constexpr std::array commands{
    Command{"figure", "Lists the figures, or prints and exports one.", figureCommand},
    Command{"trace", "Traces a scene, and prints where its power went.", traceCommand},
    Command{"wave", "Solves a scene as a steady wave, and prints what its detectors read.",
            waveCommand},
    Command{"render", "Draws a scene into an image.", renderCommand, true},
    Command{"look", "Traces what a scene's screen, camera or eye receives.", lookCommand},
    Command{"lens", "Measures a .zmx file, or a scene of lenses.", lensCommand},
    Command{"duel", "Plays a match between bots.", duelCommand},
    Command{"replay", "Plays a recorded match again, and checks it.", replayCommand},
    Command{"puzzle", "Generates a level, or verifies levels.", puzzleCommand},
    Command{"lesson", "Lists the lessons, hands one out, or marks pupils' work.", lessonCommand},
    Command{"serve", "Serves the site, duels and classes, on one port.", serveCommand},
    Command{"book", "Lists the chapters, or writes them as plain web pages.", bookCommand, true},
};
constexpr Command window{"", "Teaches optics with real light.", windowCommand, true};

QString descriptionOf(const Command& command) {
    QString text = QString::fromUtf8(command.summary);
    if (command.name.empty()) {
        text += u"\n\nCommands, each with its own --help:"_s;
        for (const Command& each : commands)
            text += u"\n  %1%2"_s.arg(QString::fromUtf8(each.name.data()).leftJustified(8),
                                      QString::fromUtf8(each.summary));
    }
    return text;
}

/// The window's first argument may be a file. A bare word that names none was meant as a command.
void refuseMistypedCommand(const QString& word) {
    if (word.isEmpty() || word.startsWith(u'-') || word.contains(u'.') || word.contains(u'/') ||
        QFileInfo::exists(word) || model::isLink(word))
        return;
    QStringList names;
    for (const Command& each : commands)
        names.append(QString::fromUtf8(each.name.data()));
    throw InputError(u"\"%1\" is not a command or a file. The commands are %2. See --help."_s.arg(
        word, names.join(u", ")));
}

} // namespace

int run(int& argc, char** argv) {
    const auto named = std::ranges::find(commands, argc > 1 ? argv[1] : "", &Command::name);
    const Command& command = named != commands.end() ? *named : window;
    Application::introduce();
    const bool wantsHelp = std::any_of(argv + 1, argv + argc, [](std::string_view word) {
        return word == "-h" || word == "--help" || word == "--help-all" || word == "-v" ||
               word == "--version";
    });
    const Application application(argc, argv, command.needsDisplay && !wantsHelp);
    checkOutputAtExit();

    QCommandLineParser parser;
    parser.setApplicationDescription(descriptionOf(command));
    if (!command.name.empty())
        parser.addPositionalArgument({}, {}, QString::fromUtf8(command.name.data()));
    try {
        if (command.name.empty() && !wantsHelp)
            refuseMistypedCommand(Application::arguments().value(1));
        command.run(parser);
        return 0;
    } catch (const FailedCheck& failure) {
        printMessage(failure.message());
        return 1;
    } catch (const std::bad_alloc&) {
        printMessage(u"there is not enough memory for this"_s);
        return exitRefused;
    } catch (const std::runtime_error& error) {
        printMessage(QString::fromUtf8(error.what()));
        return exitRefused;
    }
}

} // namespace fanlight::cli
