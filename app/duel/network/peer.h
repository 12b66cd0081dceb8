#pragma once

#include "app/duel/network/guest.h"
#include "app/net/address.h"
#include "app/platform/background.h"

namespace fanlight::duel {

/// One player's part in a network match, hosting or not. Where it can, it has a thread of its own,
/// so that neither the bots nor a slow frame can hold the other up.
class Peer : public QObject {
public:
    using Listener = std::function<void(const RoomState&)>;

    /// `changed` is called on this object's thread.
    explicit Peer(Listener changed);
    ~Peer() override;
    Q_DISABLE_COPY_MOVE(Peer)

    /// Lets pages from that site join the room that `host` opens next.
    void trustSite(const QString& site) { m_site = site; }
    /// Opens a room, joins it, and returns its port. Throws files::InputError.
    quint16 host(const Identity& identity, const Recording& saved, const QHostAddress& address,
                 quint16 port);
    void join(const Identity& identity, const QUrl& url);

    /// For the host; see Room::start.
    void start(const Recording& terms);
    void commit(int turn, const Order& order);
    /// Closes every socket. Nothing is reported after this.
    void leave();

private:
    class Worker;

    Listener m_changed;
    QString m_site;
    Worker* m_worker; ///< Null after leaving.
    std::optional<platform::WorkerThread> m_thread;
};

} // namespace fanlight::duel
