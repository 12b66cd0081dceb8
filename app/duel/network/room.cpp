#include "app/duel/network/room.h"
#include "app/duel/formats/replay_file.h"

namespace fanlight::duel {

namespace {

/// The clock starts once the last turn has been shown.
constexpr Time playbackTime = 4500;
constexpr Time timeToReveal = 5000;
/// With the clock off, this is how long a turn waits for someone who has gone.
constexpr int secondsToReturn = 60;

} // namespace

Room::Room(const Recording& saved)
    : m_id(saved.room), m_seatsAreFixed(!saved.pilots.empty()), m_played(saved) {
    for (const Pilot& pilot : saved.pilots)
        m_seats.push_back({pilot});
}

void Room::opened(int link, Time now) {
    try {
        if (m_phase == Phase::Shut)
            throw Refused{Refusal::Closed};
        m_limiter.open(link, now);
        QJsonObject hello = handshake();
        hello[u"room"] = hexOf(m_id);
        m_outbox.push_back({link, message(Type::Hello, hello)});
    } catch (const Refused& refused) {
        refuse(link, refused.reason);
    }
}

void Room::received(int link, const QByteArray& bytes, Time now) {
    if (!m_limiter.isOpen(link) || m_phase == Phase::Shut)
        return;
    try {
        m_limiter.checkMessage(link, bytes.size(), now);
        handle(link, JsonNode::parse(bytes, {}), now);
    } catch (const Refused& refused) {
        refuse(link, refused.reason);
    } catch (const files::InputError&) {
        refuse(link, Refusal::Malformed);
    }
}

void Room::handle(int link, const JsonNode& received, Time now) {
    const Type type = typeOf(received);
    const auto seat = std::ranges::find(m_seats, std::optional(link), &Seat::link);
    if (type == Type::Ping)
        return;
    if ((type == Type::Join) != (seat == m_seats.end()) || std::ranges::count(m_watchers, link) > 0)
        throw Refused{Refusal::Malformed};
    if (type == Type::Join) {
        join(link, received, now);
    } else if (type == Type::Commit) {
        if (!isCurrent(received, Phase::Planning))
            return;
        seat->digest = received["digest"].bytes(digestBytes);
        sendRoster();
    } else if (type == Type::Reveal) {
        takeReveal(link, *seat, received);
    } else if (type == Type::Start) {
        // The lead may have passed to another while this was on its way.
        if (leader() == link)
            start(termsIn(received), now);
    } else if (type == Type::Refuse && reasonIn(received) == Refusal::Closed && leader() == link) {
        shut(Refusal::Closed);
    } else if (type == Type::Refuse && reasonIn(received) == Refusal::Diverged &&
               m_phase != Phase::Lobby) {
        shut(Refusal::Diverged);
    } else {
        throw Refused{Refusal::Malformed};
    }
}

std::optional<int> Room::leader() const {
    const auto first =
        std::ranges::find_if(m_seats, [](const Seat& it) { return it.link.has_value(); });
    return first != m_seats.end() ? first->link : std::nullopt;
}

void Room::seatPlayer(int link, const JsonNode& received) {
    const std::string key = keyOf(received["token"].bytes(digestBytes));
    const QString name = readName(received);
    auto seat =
        std::ranges::find_if(m_seats, [&](const Seat& each) { return each.pilot.key == key; });
    if (seat == m_seats.end()) {
        if (name.isEmpty())
            throw Refused{Refusal::Malformed};
        if (m_seatsAreFixed)
            throw Refused{Refusal::Started};
        if (std::ssize(m_seats) == maxPilots)
            throw Refused{Refusal::Full};
        for (const Seat& other : m_seats)
            if (name.compare(QString::fromStdString(other.pilot.name), Qt::CaseInsensitive) == 0)
                throw Refused{Refusal::NameTaken};
        seat = m_seats.insert(seat, {{.name = name.toStdString(), .key = key}});
    }
    if (const std::optional<int> earlier = std::exchange(seat->link, link))
        refuse(*earlier, Refusal::Replaced);
}

void Room::join(int link, const JsonNode& received, Time now) {
    if (!sharesOurRules(received))
        throw Refused{Refusal::Version};
    if (!received["watch"].flagOr(false))
        seatPlayer(link, received);
    else if (std::ssize(m_watchers) < maxWatchers)
        m_watchers.push_back(link);
    else
        throw Refused{Refusal::Full};
    m_limiter.admit(link, now);
    sendRoster();
    if (m_phase == Phase::Lobby)
        return;
    m_outbox.push_back({link, message(Type::Log, {{u"log"_s, jsonOf(m_played.recording)}})});
    if (m_phase == Phase::Planning)
        m_outbox.push_back({link, planMessage(now)});
    if (m_phase == Phase::Revealing)
        m_outbox.push_back({link, sealMessage()});
}

void Room::takeReveal(int link, Seat& seat, const JsonNode& received) {
    if (!isCurrent(received, Phase::Revealing) || seat.reveal)
        return;
    const std::optional<Reveal> reveal = readReveal(received["reveal"]);
    if (!reveal)
        throw Refused{Refusal::Malformed};
    seat.reveal = reveal;
    if (const auto fault =
            faultIn(m_played, static_cast<int>(&seat - m_seats.data()), seat.digest, *reveal))
        m_outbox.push_back({link, refusalMessage(*fault)});
}

/// A message that arrives after its deadline is ignored, not refused: the sender did no wrong.
bool Room::isCurrent(const JsonNode& received, Phase phase) const {
    return received["turn"].whole(0, maxTurns) == m_played.match.turn &&
           readHex(received["match"]) == m_played.recording.id && m_phase == phase;
}

void Room::closed(int link) {
    m_limiter.close(link);
    if (std::erase(m_watchers, link) > 0)
        sendRoster();
    const auto seat = std::ranges::find(m_seats, std::optional(link), &Seat::link);
    if (seat == m_seats.end())
        return;
    if (m_seatsAreFixed)
        seat->link.reset();
    else
        m_seats.erase(seat);
    sendRoster();
}

void Room::advance(Time now) {
    for (const int link : m_limiter.silentLinks(now))
        refuse(link, Refusal::Silent);
    if (now >= m_nextPing) {
        m_nextPing = now + pingInterval;
        broadcast(message(Type::Ping));
    }
    const Time passed = now - std::exchange(m_lastAdvance, now);
    // The clock stands still while nobody is there, so that a match does not play itself out.
    if (!leader())
        m_deadline += passed;
    if ((m_phase != Phase::Planning && m_phase != Phase::Revealing) || !leader())
        return;
    for (int index = 0; const Seat& seat : m_seats) {
        const bool flies = m_played.match.ships[index++].alive() && !seat.pilot.bot;
        const bool plans = m_phase == Phase::Planning;
        // With the clock off, only someone who has gone is ever timed out.
        const bool hasTime =
            now < m_deadline || (plans && m_played.recording.clock == 0 && seat.link);
        if (flies && hasTime &&
            (plans ? seat.digest.isEmpty() : !seat.digest.isEmpty() && !seat.reveal))
            return;
    }
    if (m_phase == Phase::Revealing)
        return resolve(now);
    m_phase = Phase::Revealing;
    m_deadline = now + timeToReveal;
    broadcast(sealMessage());
}

void Room::start(const Recording& terms, Time now) {
    if (m_phase != Phase::Lobby && m_phase != Phase::Over)
        return;
    if (!m_seatsAreFixed || m_played.match.isOver()) {
        std::vector<Seat> seats = m_seats;
        std::erase_if(seats, [](const Seat& seat) { return !seat.link; });
        for (const Pilot& bot : terms.pilots)
            if (std::ssize(seats) < maxPilots)
                seats.push_back({bot});
        if (std::ssize(seats) < minPilots)
            return;
        m_seats = seats;
        Recording recording{.seed = terms.seed, .clock = terms.clock, .id = terms.id, .room = m_id};
        for (const Seat& seat : m_seats)
            recording.pilots.push_back(seat.pilot);

        recording.rules = terms.rules;
        recording.wins = terms.wins;
        // A series starts again when someone has come or gone.
        if (!terms.wins.empty() && recording.pilots != m_played.recording.pilots)
            recording.wins.assign(m_seats.size(), 0);
        else if (!terms.wins.empty())
            recording.wins.resize(m_seats.size());
        m_played = RecordedMatch(recording);
        m_seatsAreFixed = true;
    }
    resume(now);
}

void Room::resume(Time now) {
    m_lastAdvance = now;
    sendRoster();
    broadcast(message(Type::Log, {{u"log"_s, jsonOf(m_played.recording)}}));
    plan(now, 0);
}

void Room::plan(Time now, Time playback) {
    for (Seat& seat : m_seats)
        seat = {.pilot = seat.pilot, .link = seat.link};
    m_phase = m_played.match.isOver() ? Phase::Over : Phase::Planning;
    m_deadline =
        now + playback +
        Time{1000} * (m_played.recording.clock > 0 ? m_played.recording.clock : secondsToReturn);
    sendRoster();
    broadcast(planMessage(now));
}

void Room::resolve(Time now) {
    QByteArrayList digests;
    std::vector<std::optional<Reveal>> reveals;
    QJsonArray list;
    for (const Seat& seat : m_seats) {
        digests.append(seat.digest);
        reveals.push_back(seat.reveal);
        list.append(jsonOf(seat.reveal));
    }
    broadcast(turnMessage(Type::Reveals, {{u"reveals"_s, list}}));
    settle(m_played, digests, reveals);
    plan(now, playbackTime);
}

void Room::shut(Refusal reason) {
    m_phase = Phase::Shut;
    for (Seat& seat : m_seats)
        if (const std::optional<int> link = std::exchange(seat.link, {}))
            refuse(*link, reason);
    for (const int link : std::exchange(m_watchers, {}))
        refuse(link, reason);
}

void Room::refuse(int link, Refusal reason) {
    m_outbox.push_back({link, refusalMessage(reason), true});
    closed(link);
}

void Room::broadcast(const QByteArray& bytes) {
    for (const Seat& seat : m_seats)
        if (const std::optional<int> link = seat.link)
            m_outbox.push_back({*link, bytes});
    for (const int link : m_watchers)
        m_outbox.push_back({link, bytes});
}

void Room::sendRoster() {
    QJsonArray seats;
    for (int index = 0; const Seat& seat : m_seats) {
        const bool isOut = m_seatsAreFixed && !m_played.match.ships[index++].alive();
        QJsonObject entry{{u"present"_s, seat.link || seat.pilot.bot},
                          {u"ready"_s, !seat.digest.isEmpty() || seat.pilot.bot || isOut},
                          {u"bot"_s, seat.pilot.bot.has_value()}};
        entry[u"name"] = tidiedName(QString::fromStdString(seat.pilot.name));
        entry[u"leads"] = seat.link && seat.link == leader();
        seats.append(entry);
    }
    broadcast(message(Type::Roster,
                      {{u"seats"_s, seats}, {u"watchers"_s, static_cast<int>(m_watchers.size())}}));
}

QByteArray Room::turnMessage(Type type, QJsonObject fields) const {
    fields[u"match"] = hexOf(m_played.recording.id);
    fields[u"turn"] = m_played.match.turn;
    return message(type, fields);
}

QByteArray Room::planMessage(Time now) const {
    return turnMessage(
        Type::Plan, {{u"hash"_s, hexOf(m_played.match.hash())},
                     {u"milliseconds"_s, static_cast<int>(std::max(Time{0}, m_deadline - now))}});
}

QByteArray Room::sealMessage() const {
    QJsonArray digests;
    for (const Seat& seat : m_seats)
        digests.append(seat.digest.isEmpty() ? QJsonValue() : hexOf(seat.digest));
    return turnMessage(Type::Seal, {{u"digests"_s, digests}});
}

} // namespace fanlight::duel
