#pragma once

#include "app/duel/view/remote_referee.h"
#include "app/kit/row_model.h"
#include "app/kit/services.h"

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
    Q_PROPERTY(QString ownAddresses MEMBER m_ownAddresses NOTIFY changed)
    Q_PROPERTY(bool inRoom READ isInRoom NOTIFY changed)
    Q_PROPERTY(bool hosting READ isHosting NOTIFY changed)
    Q_PROPERTY(bool resuming MEMBER m_resuming NOTIFY changed)
    Q_PROPERTY(bool playing READ isPlaying NOTIFY changed)
    /// Whether this computer dropped out of someone's match, and might get its seat back.
    Q_PROPERTY(bool canRejoin READ canRejoin NOTIFY changed)
    Q_PROPERTY(int peopleHere READ peopleHere NOTIFY changed)
    Q_PROPERTY(fanlight::kit::RowModel* seats READ seats CONSTANT)

public:
    Lobby(kit::Services& services, QObject* parent);

    Q_INVOKABLE void host();
    void hostAgain(const Recording& saved);
    Q_INVOKABLE void join();
    Q_INVOKABLE void rejoin();
    Q_INVOKABLE void leave();
    /// Leaves, and stops offering the way back.
    Q_INVOKABLE void leaveForGood();

    /// Null outside a room.
    [[nodiscard]] const std::shared_ptr<RemoteReferee>& referee() const { return m_referee; }
    [[nodiscard]] QString problem() const { return m_problem; }
    [[nodiscard]] bool isInRoom() const { return m_referee != nullptr; }
    [[nodiscard]] bool isHosting() const { return isInRoom() && !m_ownAddresses.isEmpty(); }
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
    /// Empty, with a problem shown, if the player's name is not valid.
    std::optional<Identity> createReferee();
    void updateFromRoom();
    void fail(const QString& problem);

    kit::Services& m_services;
    QString m_name;
    QString m_address;
    QString m_code;
    QString m_problem;
    QString m_ownAddresses;
    bool m_resuming = false;
    int m_notices = 0;
    std::shared_ptr<RemoteReferee> m_referee;
    kit::Rows<SeatRow> m_seats{this};
};

} // namespace fanlight::duel
