#pragma once

#include "app/duel/network/lockstep.h"

namespace fanlight::duel {

struct Identity {
    QString name;
    QString code;
    QByteArray secret; ///< A random key that this computer keeps. Seat tokens derive from it.
    bool watches = false;
};

/// The state of the room, as one player sees it.
struct RoomState {
    enum class Phase : std::uint8_t { Dialling, Lobby, Playing, Redialling, Stopped };

    struct Seat {
        QString name;
        bool present = false;
        bool ready = false;
        bool bot = false;
        bool leads = false;

        friend bool operator==(const Seat&, const Seat&) = default;
    };

    Phase phase = Phase::Dialling;
    std::vector<Seat> roster;
    Recording recording;     ///< It has no pilots until a match begins.
    std::optional<int> seat; ///< A watcher has none.
    bool leads = false;      ///< Whether this player may start a match.
    int watchers = 0;
    QStringList sites; ///< Where others can reach the server, by its own account.
    bool wantsOrder = false;
    Time deadline = 0;
    Refusal notice = Refusal::Closed; ///< The latest, if `notices` is not zero.
    int notices = 0;

    friend bool operator==(const RoomState&, const RoomState&) = default;
};

/// A player's side of the protocol, with no sockets and no clock of its own.
class Guest {
public:
    /// Something for the socket to do. Dial closes any open connection first.
    struct Action {
        enum class Kind : std::uint8_t { Dial, Send, HangUp };

        Kind kind = Kind::Send;
        QByteArray bytes;
    };

    Guest(Identity identity, Time now);

    void received(const QByteArray& bytes, Time now);
    void dropped(Time now);
    void advance(Time now);
    /// Does nothing unless that turn still wants an order.
    void commit(int turn, const Order& order);
    // These two are for whoever leads.
    void start(const Recording& terms);
    void closeRoom();

    void noteSites(const QStringList& sites) { m_state.sites = sites; }

    [[nodiscard]] const RoomState& state() const { return m_state; }
    [[nodiscard]] std::vector<Action> takeActions() { return std::exchange(m_actions, {}); }

private:
    enum class Connection : std::uint8_t { Down, Connecting, Up };

    void handle(const JsonNode& received, Time now);
    void takeHello(const JsonNode& hello);
    void takeRefusal(Refusal reason, Time now);
    void takeRoster(const JsonNode& received);
    void takeLog(const JsonNode& log);
    void takePlan(const JsonNode& received, Time now);
    void takeSeal(const JsonNode& received);
    void takeReveals(const JsonNode& received);
    void sendCommitment();
    void send(Type type, QJsonObject fields);
    void notify(Refusal reason);
    void stop(Refusal reason);

    Identity m_identity;
    RoomState m_state;
    std::string m_key;
    RecordedMatch m_played{{}};
    std::optional<Reveal> m_committed;
    QByteArrayList m_sealedDigests;
    Connection m_connection = Connection::Down;
    Time m_lastHeard;
    Time m_lastHeardInRoom = 0;
    Time m_nextSend; ///< The next ping or, while the line is down, the next attempt.
    std::vector<Action> m_actions;
};

} // namespace fanlight::duel
