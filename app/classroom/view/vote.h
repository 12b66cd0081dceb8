#pragma once

#include "app/classroom/network/poll.h"
#include "app/classroom/view/presenter.h"
#include "app/kit/services.h"

#include <QTimer>

namespace fanlight::classroom {

struct OptionRow {
    QString letter;
    QString text;
    int votes = 0;
    double share = 0;
    bool correct = false; ///< It is known only once the slide's answer shows.
    FANLIGHT_ROLES(letter, text, votes, share, correct)
};

/// The server that the room's phones talk to, and their votes on the slide that is presented.
class Vote : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The shell owns it")
    Q_PROPERTY(fanlight::kit::RowModel* options READ options CONSTANT)
    Q_PROPERTY(bool serving READ isServing NOTIFY changed)
    /// Whether this slide has been put to the vote, and whether that is still open.
    Q_PROPERTY(bool asked READ isAsked NOTIFY changed)
    Q_PROPERTY(bool open READ isOpen NOTIFY changed)
    Q_PROPERTY(QString address READ address NOTIFY changed)
    Q_PROPERTY(QString otherAddresses READ otherAddresses NOTIFY changed)
    Q_PROPERTY(QString code READ code NOTIFY changed)
    Q_PROPERTY(QString link READ link NOTIFY changed)
    Q_PROPERTY(QString turnout READ turnout NOTIFY changed)
    Q_PROPERTY(bool hasSite READ hasSite CONSTANT)

public:
    Vote(kit::Services& services, Presenter& presenter);

    [[nodiscard]] kit::RowModel* options() { return &m_options; }
    [[nodiscard]] bool isServing() const { return m_server.running != nullptr; }
    [[nodiscard]] bool isAsked() const { return m_rounds.contains(m_presenter.index()); }
    [[nodiscard]] bool isOpen() const { return m_isOpen; }
    [[nodiscard]] QString address() const { return m_addresses.value(0); }
    [[nodiscard]] QString otherAddresses() const { return m_addresses.mid(1).join(u'\n'); }
    [[nodiscard]] QString code() const { return m_code; }
    /// What the QR code holds.
    [[nodiscard]] QString link() const;
    [[nodiscard]] QString turnout() const;
    [[nodiscard]] const QList<int>& votes() const { return m_tally.votes; }
    /// Whether the browser build is there to be served.
    [[nodiscard]] static bool hasSite() { return !platform::installedSiteFolder().isEmpty(); }

    /// Opens a vote on the slide, or closes the one that is open. Its votes stay for as long as
    /// the presentation lasts, and so does a server that was started for it.
    Q_INVOKABLE void toggle();
    /// Opens a vote on the slide with no votes in it.
    Q_INVOKABLE void askAfresh();
    /// Serves the browser build until it is stopped, with the pupils' copy that the link holds.
    Q_INVOKABLE void serveWork(const QString& fragment);
    Q_INVOKABLE void stop();

signals:
    void changed();

private:
    /// Returns whether the server is on.
    bool start();
    void withPoll(const std::function<void(Poll&)>& action);
    void close();
    void followSlide();
    void count();
    void publish();
    [[nodiscard]] QStringList optionTexts() const;

    kit::Services& m_services;
    Presenter& m_presenter;
    std::mutex m_mutex; ///< The server's thread uses the poll too.
    std::optional<Poll> m_poll;
    platform::WebServer m_server;
    QStringList m_addresses;
    QString m_code;
    bool m_outlastsSlides = false;
    QHash<int, int> m_rounds; ///< Of the poll, for each slide that has been put to the vote.
    bool m_isOpen = false;
    Poll::Tally m_tally;
    QTimer m_counting;
    kit::Rows<OptionRow> m_options{this};
};

} // namespace fanlight::classroom
