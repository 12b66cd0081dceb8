#pragma once

#include "app/kit/services.h"
#include "model/links/link.h"

namespace fanlight::shell {

class Shell;

/// What the Share sheet offers: a link, and for a figure or a scene the code that embeds it.
class Sharer : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The shell owns it")
    Q_PROPERTY(bool open READ isOpen NOTIFY changed)
    Q_PROPERTY(QString summary MEMBER m_summary NOTIFY changed)
    Q_PROPERTY(QString link READ link NOTIFY changed)
    Q_PROPERTY(bool embeddable READ isEmbeddable NOTIFY changed)
    Q_PROPERTY(QString site READ site WRITE setSite NOTIFY changed)
    Q_PROPERTY(QString usualSite READ usualSite CONSTANT)
    Q_PROPERTY(QString server READ server WRITE setServer NOTIFY changed)
    Q_PROPERTY(QString usualServer READ usualServer CONSTANT)
    Q_PROPERTY(QString advice READ advice NOTIFY changed)

public:
    explicit Sharer(Shell& shell) : m_shell(shell) {}

    [[nodiscard]] bool isOpen() const { return !m_fragment.isEmpty(); }
    [[nodiscard]] QString link() const;
    [[nodiscard]] bool isEmbeddable() const;
    [[nodiscard]] QString embedCode() const;
    /// The site's address as it was typed. Empty stands for `usualSite`.
    [[nodiscard]] QString site() const;
    void setSite(const QString& typed);
    [[nodiscard]] static QString usualSite();
    /// The same for the server that duels and classes use.
    [[nodiscard]] QString server() const;
    void setServer(const QString& typed);
    [[nodiscard]] static QString usualServer();
    /// What may stop the link from working. Empty when nothing does.
    [[nodiscard]] QString advice() const;

    void offer(const kit::Subject& subject);
    Q_INVOKABLE void offerPage();
    Q_INVOKABLE void offerPupilCopy();
    Q_INVOKABLE void close();
    Q_INVOKABLE void copyLink();
    Q_INVOKABLE void copyEmbedCode();
    /// Opens a link that was pasted. Returns an error message, or nothing.
    Q_INVOKABLE QString follow(const QString& text);

signals:
    void changed();

private:
    void offerLink(const model::Link& link, const QString& summary);
    void copy(const QString& text, const QString& success);
    /// Empty when none is known.
    [[nodiscard]] QString siteAddress() const;

    Shell& m_shell;
    QString m_summary;
    QString m_title;
    QString m_fragment;
    QString m_embedFragment;
};

} // namespace fanlight::shell
