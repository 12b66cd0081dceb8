#include "app/cli/application.h"

#include "app/cli/console.h"

#include <QApplication>

#include <cstdlib>

namespace fanlight::cli {
namespace {

Application* running = nullptr;

/// Qt aborts when it finds no display. This says what is missing, and leaves in good order.
void explainMissingDisplay(QtMsgType type, const QMessageLogContext&, const QString& message) {
    if (type == QtFatalMsg) {
        printMessage(u"no display could be opened. Run this on a desktop, or under xvfb-run; "
                     "only the window and pictures of glowing light need one."_s);
        std::_Exit(refused);
    }
    if (type == QtWarningMsg)
        printMessage(message);
}

} // namespace

Application::Application(int& argc, char** argv, bool display) : m_argc(argc), m_argv(argv) {
    running = this;
    if (display)
        addGraphics(true);
    else
        m_qt = std::make_unique<QCoreApplication>(argc, argv);
}

Application::~Application() {
    running = nullptr;
}

void Application::addGraphics(bool display) {
    if (!display)
        qputenv("QT_QPA_PLATFORM", "offscreen");
    running->m_qt.reset();
    const QtMessageHandler usual = qInstallMessageHandler(explainMissingDisplay);
    running->m_qt = std::make_unique<QApplication>(running->m_argc, running->m_argv);
    qInstallMessageHandler(usual);
    QGuiApplication::setDesktopFileName(u"org.fanlight.Fanlight"_s);
}

} // namespace fanlight::cli
