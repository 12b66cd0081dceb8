#pragma once

#include "app/duel/network/peer.h"
#include "app/duel/view/referee.h"

namespace fanlight::duel {

/// A match over the network, as this computer's peer last reported it.
class RemoteReferee : public Referee {
public:
    RemoteReferee();

    [[nodiscard]] Peer& peer() { return m_peer; }
    /// Leaves the room. The match can still be reviewed.
    void hangUp();
    [[nodiscard]] const RoomState& state() const { return m_state; }

    [[nodiscard]] const Recording& recording() const override { return m_state.recording; }
    [[nodiscard]] std::optional<int> seatToPlan() const override;
    void submit(const Order& order) override;
    [[nodiscard]] std::optional<int> ownSeat() const override { return m_state.seat; }
    [[nodiscard]] bool canPause() const override { return false; }
    [[nodiscard]] std::optional<double> secondsLeft() const override;
    [[nodiscard]] std::optional<QString> status() const override;
    [[nodiscard]] QString presenceOf(int seat) const override;

private:
    void take(const RoomState& state);

    RoomState m_state;
    std::optional<int> m_submittedTurn;
    Peer m_peer;
};

} // namespace fanlight::duel
