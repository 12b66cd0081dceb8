#pragma once

#include "app/kit/subject.h"

#include <QUrl>

namespace fanlight::shell {

class Shell;

/// Takes a file or a link to the page that it belongs on, by what is in it.
class Opener : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The shell owns it")

public:
    explicit Opener(Shell& shell) : m_shell(shell) {}

    /// Throws InputError, and then nothing has changed.
    void openOrThrow(const QString& pathOrLink);
    void open(const QString& pathOrLink);
    /// Several files can only be hand-ins.
    void openAll(const QStringList& paths);
    /// Goes to something that the search has found.
    Q_INVOKABLE void visit(const QString& target);
    Q_INVOKABLE void openDropped(const QList<QUrl>& urls);
    Q_INVOKABLE void ask();
    /// A scene, or a figure's light as one.
    void openInLab(const kit::Subject& subject);

private:
    void openLink(const QString& text);
    /// `path` is empty for a link's contents.
    void openContents(const QByteArray& bytes, const QString& path, QStringList warnings);
    /// Takes a mark book or a class list. Returns false if the file is neither.
    bool openForMarkBook(const QByteArray& bytes, const QString& path);
    /// With no site, the room is on the server that this program uses.
    void enterRoom(bool isDuel, const QUrl& site, const QString& code);
    void leaveSlides();
    void turnTo(const QString& page);

    Shell& m_shell;
};

} // namespace fanlight::shell
