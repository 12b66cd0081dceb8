#include "app/cli/application.h"

#include "app/cli/console.h"

#include <QApplication>

#include <cstdlib>

namespace fanlight::cli {
namespace {

Application* instance = nullptr;

/// Qt aborts when it finds no display. This handler prints the cause and exits instead.
void explainMissingDisplay(QtMsgType type, const QMessageLogContext&, const QString& message) {
    if (type == QtFatalMsg) {
        printMessage(u"no display could be opened. Run this on a desktop, or under xvfb-run; "
                     "only the window and pictures of glowing light need one."_s);
        std::_Exit(exitRefused);
    }
    if (type == QtWarningMsg)
        printMessage(message);
}

} // namespace

Application::Application(int& argc, char** argv, bool needsDisplay) : m_argc(argc), m_argv(argv) {
    instance = this;
    if (!needsDisplay)
        m_application = std::make_unique<QCoreApplication>(argc, argv);
}

Application::~Application() {
    instance = nullptr;
}

void Application::introduce() {
    QCoreApplication::setOrganizationName(u"fanlight"_s);
    QCoreApplication::setApplicationName(u"fanlight"_s);
    QCoreApplication::setApplicationVersion(QStringLiteral(FANLIGHT_VERSION));
}

QStringList Application::arguments() {
    if (instance->m_application)
        return QCoreApplication::arguments();
    static const QStringList qtFlags =
        files::words("dograb nograb reverse testability widgetcount");
    static const QStringList qtOptions =
        files::words("display geometry icon name platform platformpluginpath platformtheme plugin "
                     "qmljsdebugger qwindowgeometry qwindowicon qwindowtitle session style "
                     "stylesheet title visual");
    QStringList kept;
    for (int i = 0; i < instance->m_argc; ++i) {
        const QString word = QString::fromLocal8Bit(instance->m_argv[i]);
        const QString name =
            word.startsWith(u'-') ? word.mid(word.startsWith(u"--") ? 2 : 1) : QString();
        if (qtOptions.contains(name))
            ++i;
        else if (!qtFlags.contains(name) && !qtOptions.contains(name.section(u'=', 0, 0)))
            kept.append(word);
    }
    return kept;
}

void Application::addGraphics(bool display) {
    if (!display)
        qputenv("QT_QPA_PLATFORM", "offscreen");
    instance->m_application.reset();
    const QtMessageHandler usual = qInstallMessageHandler(explainMissingDisplay);
    instance->m_application = std::make_unique<QApplication>(instance->m_argc, instance->m_argv);
    qInstallMessageHandler(usual);
    QGuiApplication::setDesktopFileName(u"org.fanlight.Fanlight"_s);
}

} // namespace fanlight::cli
