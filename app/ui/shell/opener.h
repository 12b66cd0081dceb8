#pragma once

#include "app/ui/figures/figure_model.h"
#include "app/ui/shell/shell.h"

#include <QUrl>

namespace fanlight::ui {

/// Takes a file to the page that it belongs on, by what is in it.
class Opener : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    Opener(Shell& shell, QQmlEngine* engine);
    static Opener* create(QQmlEngine* engine, QJSEngine*) { return singletonOf<Opener>(engine); }

    /// Throws InputError, and then nothing has changed.
    void openOrThrow(const QString& path);

    Q_INVOKABLE void open(const QString& path);
    Q_INVOKABLE void openDropped(const QList<QUrl>& urls);
    Q_INVOKABLE void ask();
    Q_INVOKABLE void openInLab(fanlight::ui::FigureModel* figure);

private:
    Shell& m_shell;
    QQmlEngine* m_engine;
};

} // namespace fanlight::ui
