#include "app/duel/network/guest.h"
#include "app/duel/formats/replay_file.h"

#include <QMessageAuthenticationCode>

namespace fanlight::duel {

using namespace duel;
using Phase = RoomState::Phase;

namespace {

constexpr Time redialInterval = 1000;
constexpr Time longestRedial = 120'000;

} // namespace

Guest::Guest(Identity identity, Time now)
    : m_identity(std::move(identity)), m_lastHeard(now), m_nextSend(now) {
    m_identity.name = m_identity.name.simplified();
}

void Guest::received(const QByteArray& bytes, Time now) {
    if (m_state.phase == Phase::Stopped || m_connection == Connection::Down)
        return;
    m_lastHeard = now;
    try {
        handle(JsonNode::parse(bytes, {}), now);
    } catch (const Refused& refused) {
        if (refused.reason == Refusal::Diverged)
            m_actions.push_back({.bytes = refusalMessage(refused.reason)});
        stop(refused.reason);
    } catch (const files::InputError&) {
        stop(Refusal::HostMisbehaved);
    }
}

void Guest::handle(const JsonNode& received, Time now) {
    const Type type = typeOf(received);
    if (type == Type::Refuse)
        return takeRefusal(reasonIn(received), now);
    if (type == Type::Hello && m_connection == Connection::Connecting)
        return takeHello(received);
    if (m_connection != Connection::Up)
        throw Refused{Refusal::HostMisbehaved};
    m_lastHeardInRoom = now;
    if (type == Type::Ping)
        return;
    if (type == Type::Roster)
        return takeRoster(received);
    if (type == Type::Log)
        return takeLog(received["log"]);
    if (m_state.phase != Phase::Playing ||
        received["turn"].whole(0, maxTurns) != m_played.match.turn)
        throw Refused{Refusal::HostMisbehaved};
    // A turn is sealed once. A second seal would let the host choose after reading the reveals.
    if (type == Type::Plan && m_sealedDigests.isEmpty())
        takePlan(received, now);
    else if (type == Type::Seal && m_sealedDigests.isEmpty() && !m_played.match.isOver())
        takeSeal(received);
    else if (type == Type::Reveals && !m_sealedDigests.isEmpty())
        takeReveals(received);
    else
        throw Refused{Refusal::HostMisbehaved};
}

void Guest::takeHello(const JsonNode& hello) {
    if (!sharesOurRules(hello))
        throw Refused{Refusal::Version};
    // The name is taken as it was typed, since the seats in saved matches were made that way.
    const QByteArray token = QMessageAuthenticationCode::hash(
        hello["room"].bytes(8) + m_identity.name.toCaseFolded().toUtf8(), m_identity.secret,
        QCryptographicHash::Sha256);
    m_key = keyOf(token);
    m_connection = Connection::Up;
    QJsonObject join = handshake();
    join[u"watch"] = m_identity.watches;
    join[u"name"] = tidiedName(m_identity.name);
    join[u"token"] = hexOf(token);
    m_actions.push_back({.bytes = message(Type::Join, join)});
}

void Guest::takeRefusal(Refusal reason, Time now) {
    if (reason == Refusal::FalseReveal || reason == Refusal::IllegalOrder)
        notify(reason);
    else if ((reason == Refusal::Silent || reason == Refusal::Busy) &&
             m_state.phase != Phase::Dialling)
        dropped(now);
    else
        stop(reason);
}

void Guest::takeRoster(const JsonNode& received) {
    m_state.roster.clear();
    for (const JsonNode& seat : received["seats"].items(0, maxPilots))
        m_state.roster.push_back({readName(seat), seat["present"].flagOr(false),
                                  seat["ready"].flagOr(false), seat["bot"].flagOr(false),
                                  seat["leads"].flagOr(false)});
    m_state.watchers = received["watchers"].whole(0, maxWatchers);
    m_state.leads = !m_identity.watches &&
                    std::ranges::any_of(m_state.roster, [this](const RoomState::Seat& it) {
                        return it.leads && it.name.compare(tidiedName(m_identity.name),
                                                           Qt::CaseInsensitive) == 0;
                    });
    if (m_state.recording.pilots.empty())
        m_state.phase = Phase::Lobby;
}

void Guest::takeLog(const JsonNode& log) {
    QStringList warnings;
    const Recording recording = readReplay(log, warnings);
    const auto own = std::ranges::find(recording.pilots, m_key, &Pilot::key);
    if (own == recording.pilots.end() && !m_identity.watches)
        throw Refused{Refusal::HostMisbehaved};
    // Turns that were played here already cannot be played another way.
    const std::vector<PlayedTurn>& known = m_played.recording.turns;
    const bool sameMatch = recording.id == m_played.recording.id;
    if (sameMatch && std::ranges::mismatch(known, recording.turns).in1 != known.end())
        throw Refused{Refusal::OlderLog};
    if (!sameMatch || recording.turns.size() != known.size())
        m_committed.reset();
    m_played = RecordedMatch(recording);
    if (m_played.recording != recording)
        throw Refused{Refusal::Diverged};
    m_sealedDigests.clear();
    m_state.phase = Phase::Playing;
    m_state.wantsOrder = false;
    m_state.recording = recording;
    if (!m_identity.watches)
        m_state.seat = static_cast<int>(own - recording.pilots.begin());
}

void Guest::takePlan(const JsonNode& received, Time now) {
    if (readHex(received["hash"]) != m_played.match.hash())
        throw Refused{Refusal::Diverged};
    m_state.deadline = now + received["milliseconds"].whole(0, 2000 * longestClock);
    m_state.wantsOrder = !m_committed && !m_played.match.isOver() && m_state.seat &&
                         m_played.match.ships[*m_state.seat].alive();
    sendCommitment();
}

void Guest::commit(int turn, const Order& order) {
    if (!m_state.wantsOrder || turn != m_played.match.turn)
        return;
    m_state.wantsOrder = false;
    m_committed = Reveal{order, randomBytes(nonceBytes)};
    sendCommitment();
}

void Guest::start(const Recording& terms) {
    if (m_state.leads && m_connection == Connection::Up)
        m_actions.push_back({.bytes = startMessage(terms)});
}

void Guest::closeRoom() {
    if (m_state.leads && m_connection == Connection::Up)
        m_actions.push_back({.bytes = refusalMessage(Refusal::Closed)});
}

void Guest::sendCommitment() {
    if (m_committed && m_state.seat && m_state.phase == Phase::Playing)
        send(Type::Commit, {{u"digest"_s, hexOf(digestOf(m_played, *m_state.seat, *m_committed))}});
}

void Guest::takeSeal(const JsonNode& received) {
    for (const JsonNode& digest :
         received["digests"].items(m_played.match.seats(), m_played.match.seats()))
        m_sealedDigests.append(digest.isNull() ? QByteArray() : digest.bytes(digestBytes));
    m_state.wantsOrder = false;
    if (!m_state.seat)
        return;
    if (m_committed &&
        m_sealedDigests[*m_state.seat] == digestOf(m_played, *m_state.seat, *m_committed))
        send(Type::Reveal, {{u"reveal"_s, jsonOf(m_committed)}});
    else if (m_played.match.ships[*m_state.seat].alive())
        notify(Refusal::MissedClock);
}

void Guest::takeReveals(const JsonNode& received) {
    std::vector<std::optional<Reveal>> reveals;
    for (const JsonNode& reveal :
         received["reveals"].items(m_sealedDigests.size(), m_sealedDigests.size()))
        reveals.push_back(readReveal(reveal));
    settle(m_played, std::exchange(m_sealedDigests, {}), reveals);
    m_committed.reset();
    m_state.recording = m_played.recording;
}

void Guest::dropped(Time now) {
    if (m_state.phase == Phase::Stopped || m_connection == Connection::Down)
        return;
    if (m_state.phase == Phase::Dialling)
        return stop(Refusal::Unreachable);
    m_state.phase = Phase::Redialling;
    m_connection = Connection::Down;
    m_nextSend = now + redialInterval;
    m_actions.push_back({Action::Kind::HangUp});
}

void Guest::advance(Time now) {
    if (m_state.phase == Phase::Stopped)
        return;
    if (m_state.phase == Phase::Redialling && now - m_lastHeardInRoom > longestRedial)
        return stop(Refusal::HostLost);
    if (m_connection != Connection::Down && now - m_lastHeard > longestSilence)
        return dropped(now);
    if (now < m_nextSend)
        return;
    m_nextSend = now + pingInterval;
    if (m_connection == Connection::Up) {
        m_actions.push_back({.bytes = message(Type::Ping)});
    } else if (m_connection == Connection::Down) {
        m_connection = Connection::Connecting;
        m_lastHeard = now;
        m_actions.push_back({Action::Kind::Dial});
    }
}

void Guest::send(Type type, QJsonObject fields) {
    fields[u"match"] = hexOf(m_played.recording.id);
    fields[u"turn"] = m_played.match.turn;
    m_actions.push_back({.bytes = message(type, fields)});
}

void Guest::notify(Refusal reason) {
    m_state.notice = reason;
    ++m_state.notices;
}

void Guest::stop(Refusal reason) {
    notify(reason);
    m_state.phase = Phase::Stopped;
    m_state.wantsOrder = false;
    m_actions.push_back({Action::Kind::HangUp});
}

} // namespace fanlight::duel
