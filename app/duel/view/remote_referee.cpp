#include "app/duel/view/remote_referee.h"

#include "app/duel/formats/texts.h"

namespace fanlight::duel {

using Phase = RoomState::Phase;

RemoteReferee::RemoteReferee() : m_peer([this](const RoomState& state) { take(state); }) {}

void RemoteReferee::hangUp() {
    m_peer.leave();
    if (std::exchange(m_state.phase, Phase::Stopped) != Phase::Stopped)
        m_state.notices = 0;
    m_state.wantsOrder = false;
    emit changed();
}

void RemoteReferee::take(const RoomState& state) {
    const bool isAnother = state.recording.id != recording().id ||
                           state.recording.pilots != recording().pilots ||
                           state.recording.seed != recording().seed;
    m_state = state;
    if (isAnother) {
        m_submittedTurn.reset();
        emit restarted();
    }
    emit changed();
}

std::optional<int> RemoteReferee::seatToPlan() const {
    return m_state.wantsOrder && m_submittedTurn != recording().length() ? ownSeat() : std::nullopt;
}

void RemoteReferee::submit(const Order& order) {
    m_submittedTurn = recording().length();
    m_peer.commit(recording().length(), order);
    emit changed();
}

std::optional<double> RemoteReferee::secondsLeft() const {
    if (m_state.phase != Phase::Playing || recording().clock == 0)
        return std::nullopt;
    // This clock runs out a little early, so that the plotted course reaches the host in time.
    constexpr double headStart = 1;
    return static_cast<double>(m_state.deadline - net::steadyNow()) / 1000 - headStart;
}

QString RemoteReferee::presenceOf(int seat) const {
    if (seat >= std::ssize(m_state.roster) || m_state.phase == Phase::Stopped)
        return {};
    const RoomState::Seat& who = m_state.roster[seat];
    if (who.bot)
        return duel::tr("bot");
    if (!who.present || (seat == m_state.seat && m_state.phase == Phase::Redialling))
        return duel::tr("offline");
    return who.ready ? duel::tr("ready") : duel::tr("planning");
}

std::optional<QString> RemoteReferee::status() const {
    if (m_state.phase == Phase::Stopped)
        return m_state.notices > 0 ? net::wordsFor(m_state.notice)
                                   : duel::tr("You have left the room.");
    if (m_state.phase == Phase::Redialling)
        return duel::tr("The connection has dropped. Trying again…");
    if (!m_state.seat)
        return duel::tr("You are watching.");
    if (m_submittedTurn != recording().length())
        return std::nullopt;
    QStringList awaited;
    for (const RoomState::Seat& seat : m_state.roster)
        if (!seat.ready)
            awaited.append(seat.present ? seat.name : duel::tr("%1 (offline)").arg(seat.name));
    return awaited.isEmpty() ? QString()
                             : duel::tr("Committed. Waiting for %1.")
                                   .arg(model::textLocale().createSeparatedList(awaited));
}

} // namespace fanlight::duel
