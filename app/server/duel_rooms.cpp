#include "app/server/duel_rooms.h"

#include <QJsonDocument>

namespace fanlight::server {

namespace {

/// A match with no pilots yet has only its room's id.
duel::Recording readRoomLog(const files::JsonNode& log) {
    QStringList warnings;
    return log["pilots"].exists() ? duel::readReplay(log, warnings)
                                  : duel::Recording{.room = duel::readHex(log["room"])};
}

} // namespace

DuelRooms::DuelRooms(const QString& path)
    : m_database(path,
                 "CREATE TABLE IF NOT EXISTS rooms (code TEXT PRIMARY KEY, expires INTEGER, begun "
                 "INTEGER, log BLOB)",
                 qint64{256} << 20) {}

void DuelRooms::opened(int link, const Client& client, Time now) {
    m_links[link] = {client, now + net::longestSilence};
}

void DuelRooms::received(int link, const QByteArray& bytes, Time now) {
    if (!m_links.contains(link))
        return;
    if (const QString& code = m_links[link].code; !code.isEmpty())
        return m_rooms.at(code).room.received(link, bytes, now);
    Refusal reason = Refusal::Malformed;
    try {
        return enter(link, files::JsonNode::parse(bytes, {}), now);
    } catch (const Refused& refused) {
        reason = refused.reason;
    } catch (const DatabaseError&) {
        reason = Refusal::NotStored;
    } catch (const files::InputError&) {
        reason = Refusal::Malformed;
    }
    m_outbox.push_back({link, refusalMessage(reason), true});
    m_links.erase(link);
}

DuelRooms::OpenRoom* DuelRooms::findRoom(const QString& code, Time now) {
    if (const auto known = m_rooms.find(code); known != m_rooms.end())
        return &known->second;
    const QVariantList row =
        m_database.run("SELECT begun, log FROM rooms WHERE code = ?", {code}).value(0);
    if (row.isEmpty())
        return nullptr;
    if (std::ssize(m_rooms) >= maxDuelRooms)
        throw Refused{Refusal::Busy};
    duel::Room room(readRoomLog(files::JsonNode::parse(row[1].toByteArray(), {})));
    if (row[0].toInt() != 0)
        room.resume(now);
    return &m_rooms.emplace(code, OpenRoom{room}).first->second;
}

void DuelRooms::enter(int link, const files::JsonNode& message, Time now) {
    const QString code = net::tidyCode(message["code"].text());
    OpenRoom* open = findRoom(code, now);
    if (open == nullptr && (!message["make"].exists() || !net::isRoomCode(code)))
        throw Refused{Refusal::WrongCode};
    if (open == nullptr) {
        m_openings.check(m_links[link].client, now);
        if (std::ssize(m_rooms) >= maxDuelRooms)
            throw Refused{Refusal::Busy};
        open = &m_rooms.emplace(code, OpenRoom{duel::Room(readRoomLog(message["make"]))})
                    .first->second;
    }
    m_links[link].code = code;
    ++open->links;
    open->lastUsed = now;
    open->room.opened(link, now);
}

void DuelRooms::closed(int link) {
    const auto gone = m_links.extract(link);
    if (!gone || gone.mapped().code.isEmpty())
        return;
    OpenRoom& open = m_rooms.at(gone.mapped().code);
    --open.links;
    open.room.closed(link);
}

void DuelRooms::store(const QString& code, OpenRoom& open, qint64 date) {
    constexpr qint64 secondsKept = qint64{24} * 3600;
    const duel::Recording& recording = open.room.recording();
    const std::tuple now(recording.id, recording.length(), open.room.hasBegun());
    if (open.room.isShut())
        m_database.change("DELETE FROM rooms WHERE code = ?", {code});
    else if (std::exchange(open.stored, now) != now)
        m_database.change("INSERT OR REPLACE INTO rooms VALUES (?, ?, ?, ?)",
                          {code, date + secondsKept, open.room.hasBegun() ? 1 : 0,
                           QJsonDocument(recording.pilots.empty()
                                             ? QJsonObject{{u"room"_s, duel::hexOf(recording.room)}}
                                             : jsonOf(recording))
                               .toJson(QJsonDocument::Compact)});
}

std::vector<Outgoing> DuelRooms::finishBatch(Time now, qint64 date) {
    for (const auto& [link, state] : m_links)
        if (state.code.isEmpty() && now > state.deadline)
            m_outbox.push_back({link, refusalMessage(Refusal::Silent), true});
    for (auto& [code, open] : m_rooms) {
        open.room.advance(now);
        open.lastUsed = open.links > 0 ? now : open.lastUsed;
        for (const duel::Room::Outgoing& each : open.room.takeOutbox())
            m_outbox.push_back({each.link, each.bytes, each.closes});
    }
    for (const Outgoing& each : m_outbox)
        if (each.closes)
            closed(each.link);
    try {
        for (auto& [code, open] : m_rooms)
            store(code, open, date);
        if (now >= m_nextSweep &&
            m_database.findOne("SELECT 1 FROM rooms WHERE expires < ?", {date}).isValid())
            m_database.change("DELETE FROM rooms WHERE expires < ?", {date});
        m_nextSweep = now >= m_nextSweep ? now + 60'000 : m_nextSweep;
        m_database.commit();
    } catch (const DatabaseError&) {
        // The match goes on, since each player keeps its log too. Its next turn tries again.
        m_database.rollBack();
    }
    // An empty room stays on the disk, and is read again when someone comes.
    std::erase_if(m_rooms, [now](const auto& it) {
        constexpr Time longestEmpty = 60'000;
        return it.second.links == 0 &&
               (it.second.room.isShut() || now - it.second.lastUsed > longestEmpty);
    });
    return std::exchange(m_outbox, {});
}

} // namespace fanlight::server
