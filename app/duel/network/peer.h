#pragma once

#include "app/duel/network/guest.h"
#include "app/net/address.h"
#include "app/platform/background.h"

namespace fanlight::duel {

/// One player's part in a network match. Where it can, it has a thread of its own,
/// so that neither the bots nor a slow frame can hold the other up.
class Peer : public QObject {
public:
    using Listener = std::function<void(const RoomState&)>;

    /// `changed` is called on this object's thread.
    explicit Peer(Listener changed);
    ~Peer() override;
    Q_DISABLE_COPY_MOVE(Peer)

    /// With a room to `make`, it opens that under the identity's code first. That is a match to
    /// carry on with, or else has only a `room`.
    void join(const Identity& identity, const QUrl& site,
              const std::optional<Recording>& make = {});

    /// For whoever leads; see Room::start.
    void start(const Recording& terms);
    void closeRoom();
    void commit(int turn, const Order& order);
    /// Closes every socket. Nothing is reported after this.
    void leave();

private:
    class Worker;

    void post(const std::function<void(Guest&)>& action);

    Listener m_changed;
    Worker* m_worker; ///< Null after leaving.
    std::optional<platform::WorkerThread> m_thread;
};

} // namespace fanlight::duel
