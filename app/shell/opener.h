#pragma once

#include "app/kit/subject.h"

#include <QUrl>

namespace fanlight::shell {

class Shell;

/// Takes a file to the page that it belongs on, by what is in it.
class Opener : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The shell owns it")

public:
    explicit Opener(Shell& shell) : m_shell(shell) {}

    /// Throws InputError, and then nothing has changed.
    void openOrThrow(const QString& path);
    void open(const QString& path);
    Q_INVOKABLE void openDropped(const QList<QUrl>& urls);
    Q_INVOKABLE void ask();
    /// A figure's light, as a scene.
    void openInLab(const kit::Subject& subject);

private:
    Shell& m_shell;
};

} // namespace fanlight::shell
