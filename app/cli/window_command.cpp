#include "app/cli/application.h"
#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/kit/language.h"
#include "app/render/graphics.h"
#include "app/shell/main_window.h"
#include "app/shell/navigation.h"

#include <QApplication>
#include <QQuickWindow>
#include <QTemporaryDir>

namespace fanlight::cli {

void windowCommand(QCommandLineParser& parser) {
    parser.addOptions(
        {{u"page"_s, u"Open at home, 1 to 20, arena, puzzles, lab, lessons, practice or about."_s,
          u"NAME"_s},
         {u"present"_s, u"Present that page or file, as F5 does."_s},
         {u"size"_s, u"The window's size in pixels."_s, u"WxH"_s},
         {u"screenshot"_s, u"Save the settled window as a PNG, and quit."_s, u"FILE"_s}});
    parser.addPositionalArgument(u"FILE"_s, u"A scene, level, lesson, replay or link to open."_s,
                                 u"[FILE]"_s);
    const QStringList words = parseArguments(parser, 1);
    shell::MainWindow::Options options{.page = parser.value(u"page"_s).trimmed().toLower(),
                                       .size = sizeOption(parser, {}),
                                       .file = words.value(0),
                                       .present = parser.isSet(u"present"_s)};
    if (parser.isSet(u"page"_s) && !shell::Navigation::pages().contains(options.page))
        throw InputError(
            u"--page: must be home, 1 to 20, arena, puzzles, lab, lessons, practice or about, not \"%1\""_s
                .arg(options.page));

    Application::addGraphics(true);
    kit::loadTranslation();
    options.graphicsProblem = render::chooseGraphics();
    if (!parser.isSet(u"screenshot"_s)) {
        if (!options.graphicsProblem.isEmpty())
            printMessage(options.graphicsProblem);
        const shell::MainWindow window(options);
        QCoreApplication::exec();
        return;
    }
    if (!options.graphicsProblem.isEmpty())
        throw InputError(options.graphicsProblem);
    // A screenshot neither depends on where the reader left off nor changes it.
    const QTemporaryDir scratch;
    options.settingsFile = scratch.filePath(u"settings.json"_s);
    shell::MainWindow window(options);
    saveImage(window.settledImage(), parser.value(u"screenshot"_s));
}

void startInBrowser(int& argc, char** argv) {
    Application::introduce();
    auto* application = new QApplication(argc, argv);
    kit::loadTranslation();
    auto* window = new shell::MainWindow({.graphicsProblem = render::chooseGraphics()});
    window->setParent(application);
}

} // namespace fanlight::cli
