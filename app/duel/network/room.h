#pragma once

#include "app/duel/network/lockstep.h"

namespace fanlight::duel {

/// The host's side of the protocol, with no sockets and no clock of its own. It orders messages.
/// The host's own player is a Guest like any other.
class Room {
public:
    struct Outgoing {
        int link = 0;
        QByteArray bytes;
        bool closes = false;
    };

    /// `saved` is a match to carry on with, or else has only a `room`.
    Room(const Recording& saved, const QString& code);

    void opened(int link, const QString& address, Time now);
    void received(int link, const QByteArray& bytes, Time now);
    void closed(int link);
    /// Tells the link why, and closes it.
    void refuse(int link, Refusal reason);
    void advance(Time now);

    /// Carries on with the saved match, or else begins `terms` with those present. Its pilots are
    /// the bots that may fill empty seats.
    void start(const Recording& terms, Time now);
    void shut(Refusal reason);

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
    RecordedMatch m_played;
    Time m_deadline = 0;
    Time m_nextPing = 0;
    std::vector<Outgoing> m_outbox;
};

} // namespace fanlight::duel
