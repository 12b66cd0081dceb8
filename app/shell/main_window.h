#pragma once

#include "app/platform/window.h"

#include <QImage>
#include <QQmlApplicationEngine>

class QQuickWindow;

namespace fanlight::shell {

class ActionGuard;
class ReadAloud;
class Shell;

/// The program's window, open from construction. The tests drive this same class.
class MainWindow : public QObject {
public:
    struct Options {
        QString page;            ///< Empty reopens where the reader left off.
        QSize size;              ///< Empty suits the screen.
        QString settingsFile;    ///< Empty for the user's own.
        QString graphicsProblem; ///< If any, it is shown in place of traced light.
        QString file;            ///< If any, this file or link is opened.
        bool present = false;    ///< At `size` if there is one, and otherwise on the whole screen.
        QByteArray session;      ///< If any, the window goes on from there, as after a reload.
    };

    /// Throws std::runtime_error when the file or the interface cannot be loaded.
    explicit MainWindow(const Options& options);
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    [[nodiscard]] QQuickWindow& window() const { return *m_window; }
    [[nodiscard]] Shell& shell() const { return *m_shell; }

    /// What a browser asks of the window.
    [[nodiscard]] platform::WindowRequests requests();
    /// The window once its transitions have finished.
    [[nodiscard]] QImage settledImage();

private:
    /// Keeps the window open while closing it would lose work.
    bool eventFilter(QObject* window, QEvent* event) override;

    std::unique_ptr<Shell> m_shell; ///< It outlasts the engine, whose items refer to it.
    QQmlApplicationEngine m_engine;
    QQuickWindow* m_window = nullptr;
    ActionGuard* m_guard = nullptr;
    ReadAloud* m_readAloud = nullptr;
};

} // namespace fanlight::shell
