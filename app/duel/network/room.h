#pragma once

#include "app/duel/network/lockstep.h"

namespace fanlight::duel {

/// The server's side of the protocol, with no sockets and no clock of its own. It orders messages.
/// Whoever has the first seat among those present leads, and may start a match.
class Room {
public:
    struct Outgoing {
        int link = 0;
        QByteArray bytes;
        bool closes = false;
    };

    /// `saved` is a match to carry on with, or else has only a `room`.
    explicit Room(const Recording& saved);

    void opened(int link, Time now);
    void received(int link, const QByteArray& bytes, Time now);
    void closed(int link);
    /// Tells the link why, and closes it.
    void refuse(int link, Refusal reason);
    void advance(Time now);

    /// Carries on with the saved match, or else begins `terms` with those present. Its pilots are
    /// the bots that may fill empty seats.
    void start(const Recording& terms, Time now);
    /// Goes on at once with the saved match, as after the server has been restarted.
    void resume(Time now);
    void shut(Refusal reason);

    [[nodiscard]] const Recording& recording() const { return m_played.recording; }
    [[nodiscard]] bool hasBegun() const { return m_phase != Phase::Lobby; }
    [[nodiscard]] bool isShut() const { return m_phase == Phase::Shut; }

    [[nodiscard]] std::vector<Outgoing> takeOutbox() { return std::exchange(m_outbox, {}); }

private:
    enum class Phase : std::uint8_t { Lobby, Planning, Revealing, Over, Shut };

    struct Seat {
        Pilot pilot;
        std::optional<int> link;
        QByteArray digest;
        std::optional<Reveal> reveal;
    };

    void handle(int link, const JsonNode& received, Time now);
    void join(int link, const JsonNode& received, Time now);
    void seatPlayer(int link, const JsonNode& received);
    [[nodiscard]] std::optional<int> leader() const;
    void takeReveal(int link, Seat& seat, const JsonNode& received);
    [[nodiscard]] bool isCurrent(const JsonNode& received, Phase phase) const;
    void plan(Time now, Time playback);
    void resolve(Time now);
    void broadcast(const QByteArray& bytes);
    void sendRoster();
    [[nodiscard]] QByteArray turnMessage(Type type, QJsonObject fields) const;
    [[nodiscard]] QByteArray planMessage(Time now) const;
    [[nodiscard]] QByteArray sealMessage() const;

    std::uint64_t m_id;
    net::ConnectionLimiter m_limiter;
    Phase m_phase = Phase::Lobby;
    bool m_seatsAreFixed;
    std::vector<Seat> m_seats;
    std::vector<int> m_watchers;
    RecordedMatch m_played;
    Time m_deadline = 0;
    Time m_lastAdvance = 0;
    Time m_nextPing = 0;
    std::vector<Outgoing> m_outbox;
};

} // namespace fanlight::duel
