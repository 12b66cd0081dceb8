#pragma once

#include "app/duel/view/remote_referee.h"
#include "app/kit/row_model.h"
#include "app/kit/services.h"
#include "app/net/servers.h"

#include <QColor>

namespace fanlight::duel {

struct SeatRow {
    QString name;
    QColor ink;
    bool present = false;
    FANLIGHT_ROLES(name, ink, present)
};

/// Hosting and joining. Nothing touches the network until one of them is chosen.
class Lobby : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Belongs to Duels")
    Q_PROPERTY(QString name MEMBER m_name NOTIFY changed)
    Q_PROPERTY(QString address MEMBER m_address NOTIFY changed)
    Q_PROPERTY(QString code MEMBER m_code NOTIFY changed)
    Q_PROPERTY(QString problem MEMBER m_problem NOTIFY changed)
    /// What to tell the others: where the server is, with the likeliest first, and the code.
    Q_PROPERTY(QString ownAddresses READ ownAddresses NOTIFY changed)
    Q_PROPERTY(QString roomCode READ roomCode NOTIFY changed)
    /// Whether a link has named a room, which has not been entered yet.
    Q_PROPERTY(bool invited READ isInvited NOTIFY changed)
    /// Whether this program is the room's server.
    Q_PROPERTY(bool serving READ isServing NOTIFY changed)
    Q_PROPERTY(bool watching READ isWatching NOTIFY changed)
    Q_PROPERTY(int watchers READ watchers NOTIFY changed)
    Q_PROPERTY(bool inRoom READ isInRoom NOTIFY changed)
    /// Whether this player may start a match.
    Q_PROPERTY(bool hosting READ isHosting NOTIFY changed)
    Q_PROPERTY(bool resuming MEMBER m_resuming NOTIFY changed)
    Q_PROPERTY(bool playing READ isPlaying NOTIFY changed)
    /// Whether this computer dropped out of someone's match, and might get its seat back.
    Q_PROPERTY(bool canRejoin READ canRejoin NOTIFY changed)
    Q_PROPERTY(int peopleHere READ peopleHere NOTIFY changed)
    Q_PROPERTY(fanlight::kit::RowModel* seats READ seats CONSTANT)

public:
    Lobby(kit::Services& services, net::Servers& servers, QObject* parent);

    Q_INVOKABLE void host();
    void hostAgain(const Recording& saved);
    Q_INVOKABLE void join(bool watches = false);
    /// Takes up a link to a room. Someone who was in it goes straight back.
    void invite(const QUrl& site, const QString& code);
    Q_INVOKABLE void copyLink();
    Q_INVOKABLE void rejoin();
    Q_INVOKABLE void leave();
    /// Leaves, and stops offering the way back.
    Q_INVOKABLE void leaveForGood();

    /// Null outside a room.
    [[nodiscard]] const std::shared_ptr<RemoteReferee>& referee() const { return m_referee; }
    [[nodiscard]] QString problem() const { return m_problem; }
    [[nodiscard]] bool isInRoom() const { return m_referee != nullptr; }
    [[nodiscard]] bool isHosting() const { return isInRoom() && m_referee->state().leads; }
    [[nodiscard]] bool isInvited() const { return m_isInvited; }
    [[nodiscard]] bool isServing() const { return m_server.running != nullptr; }
    [[nodiscard]] bool isWatching() const { return watchers() > 0 && !m_referee->state().seat; }
    [[nodiscard]] int watchers() const { return isInRoom() ? m_referee->state().watchers : 0; }
    [[nodiscard]] QString ownAddresses() const;
    [[nodiscard]] QString roomCode() const { return net::codeText(net::tidyCode(m_code)); }
    [[nodiscard]] QString link() const;
    [[nodiscard]] bool isPlaying() const {
        return isInRoom() && !m_referee->recording().pilots.empty();
    }
    [[nodiscard]] bool canRejoin() const {
        return !isInRoom() && !m_services.settings().text("network/joined").isEmpty();
    }
    [[nodiscard]] int peopleHere() const;
    [[nodiscard]] kit::RowModel* seats() { return &m_seats; }

signals:
    void changed();
    void matchBegan();

private:
    /// It shows a problem instead if the player's name is not valid.
    void enter(const net::Server& server, bool watches, const std::optional<Recording>& make);
    [[nodiscard]] QList<QUrl> listSites() const;
    void updateFromRoom();
    void fail(const QString& problem);

    kit::Services& m_services;
    net::Servers& m_servers;
    net::Server m_server;
    QString m_name;
    QString m_address;
    QString m_code;
    QString m_problem;
    bool m_isInvited = false;
    bool m_resuming = false;
    int m_notices = 0;
    std::shared_ptr<RemoteReferee> m_referee;
    kit::Rows<SeatRow> m_seats{this};
};

} // namespace fanlight::duel
