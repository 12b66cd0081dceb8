#pragma once

#include "app/ui/shell/shell.h"

#include <QImage>
#include <QQmlApplicationEngine>

class QQuickWindow;

namespace fanlight::ui {

/// The program's window, open from construction. The tests drive this same class.
class MainWindow : public QObject {
public:
    struct Options {
        QString page;            ///< Empty reopens where the reader left off.
        QSize size;              ///< Empty suits the screen.
        QString settingsFile;    ///< Empty for the user's own.
        QString graphicsProblem; ///< If any, it is shown in place of traced light.
        QString file;            ///< If any, it is opened.
        bool present = false;    ///< At `size` if there is one, and otherwise on the whole screen.
    };

    /// Throws std::runtime_error when the file or the interface cannot be loaded.
    explicit MainWindow(const Options& options);
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    [[nodiscard]] QQuickWindow& window() const { return *m_window; }
    [[nodiscard]] Shell& shell() const { return *m_shell; }

    template <class Model>
    [[nodiscard]] Model& model() const {
        return *singletonOf<Model>(&m_engine);
    }

    /// The window once its transitions have finished.
    [[nodiscard]] QImage settledImage();

private:
    /// Keeps the window open while closing it would lose work.
    bool eventFilter(QObject* window, QEvent* event) override;

    mutable QQmlApplicationEngine m_engine;
    Shell* m_shell;
    QQuickWindow* m_window = nullptr;
};

} // namespace fanlight::ui
