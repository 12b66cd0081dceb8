#pragma once

#include <QStringList>

#include <memory>

class QCoreApplication;

namespace fanlight::cli {

/// The exit status of a refusal.
inline constexpr int exitRefused = 2;

/// Qt's application object. It starts without graphics, which most commands can do without.
class Application {
public:
    /// Qt drops its screen-reader support when the first application object goes. So a command
    /// that `needsDisplay` has none until `addGraphics`, and checks its arguments without one.
    Application(int& argc, char** argv, bool needsDisplay);
    ~Application();
    Q_DISABLE_COPY_MOVE(Application)

    /// Tells Qt the program's name and version.
    static void introduce();
    /// The command line without Qt's own options, even before QApplication has removed them.
    [[nodiscard]] static QStringList arguments();

    /// Makes fonts and painting available. If a display is wanted and there is none, this says so
    /// and ends the program.
    static void addGraphics(bool display);

private:
    int& m_argc;
    char** m_argv;
    std::unique_ptr<QCoreApplication> m_application;
};

} // namespace fanlight::cli
