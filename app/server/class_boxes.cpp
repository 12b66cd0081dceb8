#include "app/server/class_boxes.h"

#include "app/classroom/network/class_protocol.h"
#include "app/net/sealing.h"

#include <QDateTime>
#include <QJsonArray>

namespace fanlight::server {

namespace {

constexpr int maxLiveClasses = 500;
constexpr int maxSlots = 200;
constexpr qint64 mostBytesInBox = qint64{16} << 20;
constexpr qint64 mostBytesInDelivery = 1 << 20;
constexpr qint64 secondsLive = qint64{12} * 3600;
constexpr qint64 secondsForHomework = qint64{120} * 24 * 3600;

constexpr const char* boxesSchema = R"(
    CREATE TABLE IF NOT EXISTS epoch (id TEXT);
    INSERT INTO epoch SELECT hex(randomblob(8)) WHERE NOT EXISTS (SELECT 1 FROM epoch);
    CREATE TABLE IF NOT EXISTS boxes (id TEXT PRIMARY KEY, owner TEXT, live INTEGER, expires INTEGER,
        code TEXT UNIQUE, key TEXT, board TEXT);
    CREATE INDEX IF NOT EXISTS boxes_by_owner ON boxes (owner, live);
    CREATE INDEX IF NOT EXISTS boxes_by_expiry ON boxes (expires);
    CREATE TABLE IF NOT EXISTS lessons (box TEXT PRIMARY KEY REFERENCES boxes ON DELETE CASCADE, lesson TEXT);
    CREATE TABLE IF NOT EXISTS items (number INTEGER PRIMARY KEY AUTOINCREMENT,
        box TEXT REFERENCES boxes ON DELETE CASCADE, slot TEXT, sealed BLOB, UNIQUE (box, slot));
    CREATE INDEX IF NOT EXISTS items_in_order ON items (box, number);)";

QString digestOfToken(const files::JsonNode& message) {
    return net::slotFor(net::hexOf(message["token"].bytes(net::keyLength)));
}

QString boxIn(const files::JsonNode& message) {
    return net::hexOf(message["box"].bytes(classroom::boxIdBytes));
}

} // namespace

ClassBoxes::ClassBoxes(const QString& path, qint64 mostBytes)
    : m_database(path, boxesSchema, mostBytes),
      m_epoch(m_database.findOne("SELECT id FROM epoch").toString()),
      m_date(QDateTime::currentSecsSinceEpoch()) {}

void ClassBoxes::opened(int link, const Client& client, Time now) {
    m_links[link] = {client, now + net::longestSilence};
}

void ClassBoxes::closed(int link) {
    if (m_links.contains(link))
        attend(link, {}, {});
    m_links.erase(link);
}

void ClassBoxes::attend(int link, const QString& box, const QString& slot) {
    Link& state = m_links.at(link);
    if (const QString former = std::exchange(state.liveBox, box); !former.isEmpty()) {
        m_attending[former].erase(link);
        m_boxesWithComings.insert(former);
    }
    state.slot = slot;
    if (box.isEmpty())
        return;
    m_attending[box].insert(link);
    m_boxesWithComings.insert(box);
}

void ClassBoxes::reply(int link, const QString& type, const QJsonObject& fields) {
    m_outbox.push_back({link, net::makeMessage(type, fields)});
}

void ClassBoxes::refuse(int link, Refusal reason) {
    m_outbox.push_back({link, refusalMessage(reason), true});
    closed(link);
}

void ClassBoxes::received(int link, const QByteArray& bytes, Time now) {
    if (!m_links.contains(link))
        return;
    m_senders.insert(link);
    m_links[link].deadline = 0;
    try {
        if (!m_hasFailed)
            handle(link, files::JsonNode::parse(bytes, {}), now);
    } catch (const Refused& refused) {
        refuse(link, refused.reason);
    } catch (const DatabaseError&) {
        m_hasFailed = true;
    } catch (const files::InputError&) {
        refuse(link, Refusal::Malformed);
    }
}

void ClassBoxes::handle(int link, const files::JsonNode& message, Time now) {
    const QString type = message["type"].text();
    if (type == u"open")
        open(link, message, now);
    else if (type == u"end")
        end(link, message);
    else if (type == u"join")
        join(link, message);
    else if (type == u"put")
        put(link, message);
    else if (type == u"fetch")
        m_links[link].fetch = {
            digestOfToken(message), message["live"].flagOr(false) ? 1 : 0,
            message["epoch"].value() == m_epoch ? message["after"].value().toInteger() : 0};
    else
        throw Refused{Refusal::Malformed};
}

void ClassBoxes::open(int link, const files::JsonNode& message, Time now) {
    const QString box = boxIn(message);
    const QString owner = digestOfToken(message);
    const bool isLive = message["live"].flagOr(false);
    const QString key = net::hexOf(message["key"].bytes(net::keyLength));
    const QString board = message["board"].value().toString();
    if (board.size() > classroom::longestBoard)
        throw Refused{Refusal::Oversized};
    const QVariantList known =
        m_database.run("SELECT owner, live FROM boxes WHERE id = ?", {box}).value(0);
    if (known.isEmpty()) {
        m_openings.check(m_links[link].client, now);
        if (isLive && m_database.findOne("SELECT count(code) FROM boxes").toInt() >= maxLiveClasses)
            throw Refused{Refusal::Busy};
        m_database.change(
            "INSERT INTO boxes VALUES (?, ?, ?, 0, ?, ?, '')",
            {box, owner, isLive ? 1 : 0, isLive ? net::newRoomCode() : QVariant(), key});
    } else if (known[0].toString() != owner || (known[1].toInt() != 0) != isLive) {
        throw Refused{Refusal::Malformed};
    }
    m_database.change(
        "UPDATE boxes SET expires = ?, board = coalesce(nullif(?, ''), board) WHERE id = ?",
        {m_date + (isLive ? secondsLive : secondsForHomework), board, box});
    QJsonObject news{{u"board"_s, board}};
    if (const QJsonValue lesson = message["lesson"].value(); lesson.isString()) {
        m_database.change("INSERT OR REPLACE INTO lessons VALUES (?, ?)", {box, lesson.toString()});
        news[u"lesson"] = lesson;
    }
    const QVariantList row =
        m_database.run("SELECT code, board FROM boxes WHERE id = ?", {box}).at(0);
    reply(link, u"opened"_s,
          {{u"box"_s, box}, {u"code"_s, row[0].toString()}, {u"board"_s, row[1].toString()}});
    if (!isLive)
        return;
    attend(link, box, {});
    const QByteArray bytes = net::makeMessage(u"class"_s, news);
    for (const int pupil : m_attending[box])
        if (!m_links[pupil].slot.isEmpty() && !board.isEmpty())
            m_outbox.push_back({pupil, bytes});
}

void ClassBoxes::removeBox(const QString& box) {
    m_database.change("DELETE FROM boxes WHERE id = ?", {box});
    for (const int link : std::set<int>(m_attending[box]))
        refuse(link, Refusal::Closed);
    m_attending.erase(box);
}

void ClassBoxes::end(int link, const files::JsonNode& message) {
    attend(link, {}, {});
    if (m_database
            .findOne("SELECT 1 FROM boxes WHERE id = ? AND owner = ?",
                     {boxIn(message), digestOfToken(message)})
            .isValid())
        removeBox(boxIn(message));
    throw Refused{Refusal::Closed};
}

void ClassBoxes::join(int link, const files::JsonNode& message) {
    const QString slot = digestOfToken(message);
    const QVariantList row = m_database
                                 .run("SELECT id, key, board, lesson FROM boxes LEFT JOIN lessons "
                                      "ON box = id WHERE code = ?",
                                      {net::tidyCode(message["code"].text())})
                                 .value(0);
    if (row.isEmpty())
        throw Refused{Refusal::WrongCode};
    const QString box = row[0].toString();
    for (const int other : std::set<int>(m_attending[box]))
        if (other != link && m_links[other].slot == slot)
            refuse(other, Refusal::Replaced);
    if (std::ssize(m_attending[box]) > maxSlots)
        throw Refused{Refusal::Full};
    attend(link, box, slot);
    reply(link, u"class"_s,
          {{u"box"_s, box},
           {u"key"_s, row[1].toString()},
           {u"board"_s, row[2].toString()},
           {u"lesson"_s, row[3].toString()}});
}

void ClassBoxes::put(int link, const files::JsonNode& message) {
    const QString box = boxIn(message);
    const QString slot = digestOfToken(message);
    const QByteArray sealed =
        QByteArray::fromBase64(message["sealed"].value().toString().toLatin1());
    QJsonObject receipt{{u"box"_s, box}, {u"number"_s, message["number"].value().toInteger()}};
    const QVariantList known =
        m_database.run("SELECT owner, live FROM boxes WHERE id = ?", {box}).value(0);
    const QVariantList others =
        m_database
            .run("SELECT count(*), sum(length(sealed)) FROM items WHERE box = ? AND slot != ?",
                 {box, slot})
            .at(0);
    // The line stays up, since it may have other homework to bring.
    const auto decline = [&](Refusal reason) {
        receipt[u"reason"] = files::words(net::refusalNames).at(static_cast<int>(reason));
        reply(link, u"declined"_s, receipt);
    };
    if (known.isEmpty())
        return decline(Refusal::Gone);
    if (sealed.size() > classroom::longestSealedWork)
        return decline(Refusal::Oversized);
    if (others[0].toInt() >= maxSlots || others[1].toLongLong() + sealed.size() > mostBytesInBox)
        return decline(Refusal::Full);
    m_database.change("INSERT OR REPLACE INTO items (box, slot, sealed) VALUES (?, ?, ?)",
                      {box, slot, sealed});
    if (known[1].toInt() == 0)
        m_database.change("UPDATE boxes SET expires = ? WHERE id = ?",
                          {m_date + secondsForHomework, box});
    m_ownersWithNews.insert(known[0].toString());
    reply(link, u"stored"_s, receipt);
}

void ClassBoxes::deliver(int link, Link& teacher, Time now) {
    if (!teacher.fetch)
        return;
    Fetch& fetch = *teacher.fetch;
    fetch.mayHaveNews = fetch.mayHaveNews || m_ownersWithNews.contains(fetch.owner);
    if (now < teacher.nextDelivery || !std::exchange(fetch.mayHaveNews, false))
        return;
    QJsonArray items;
    QJsonObject notes;
    qint64 size = 0;
    for (const QVariantList& row :
         m_database.run("SELECT number, box, slot FROM boxes JOIN items ON box = id "
                        "WHERE owner = ? AND live = ? AND number > ? ORDER BY number LIMIT 200",
                        {fetch.owner, fetch.isLive, fetch.after})) {
        if (size > mostBytesInDelivery)
            break;
        const QString box = row[1].toString();
        fetch.after = row[0].toLongLong();
        const QByteArray sealed =
            m_database.findOne("SELECT sealed FROM items WHERE number = ?", {fetch.after})
                .toByteArray()
                .toBase64();
        items.append(QJsonObject{{u"box"_s, box},
                                 {u"slot"_s, row[2].toString()},
                                 {u"sealed"_s, QString::fromLatin1(sealed)}});
        size += sealed.size();
        if (fetch.isLive == 0 && !notes.contains(box)) {
            notes[box] =
                m_database.findOne("SELECT lesson FROM lessons WHERE box = ?", {box}).toString();
            size += notes[box].toString().size();
        }
    }
    if (items.isEmpty())
        return;
    reply(link, u"items"_s,
          {{u"epoch"_s, m_epoch},
           {u"last"_s, fetch.after},
           {u"items"_s, items},
           {u"notes"_s, notes}});
    teacher.fetch.reset();
    teacher.nextDelivery = now + 100;
}

void ClassBoxes::tellWhoIsPresent(const QString& box) {
    QJsonArray present;
    for (const int link : m_attending[box])
        if (!m_links[link].slot.isEmpty())
            present.append(m_links[link].slot);
    for (const int link : m_attending[box])
        if (m_links[link].slot.isEmpty())
            reply(link, u"present"_s, {{u"slots"_s, present}});
    if (m_attending[box].empty())
        m_attending.erase(box);
}

std::vector<Outgoing> ClassBoxes::finishBatch(Time now, qint64 date) {
    m_date = date;
    const bool pings = now >= m_nextPing;
    try {
        if (pings && !m_hasFailed)
            for (const QVariantList& row :
                 m_database.run("SELECT id FROM boxes WHERE expires < ?", {date}))
                removeBox(row[0].toString());
        if (!m_hasFailed)
            m_database.commit();
    } catch (const DatabaseError&) {
        m_hasFailed = true;
    }
    if (std::exchange(m_hasFailed, false)) {
        // Nothing of this batch has happened, so nobody may be told that it has.
        m_database.rollBack();
        for (const Outgoing& unsent : std::exchange(m_outbox, {}))
            m_senders.insert(unsent.link);
        for (const int link : m_senders)
            refuse(link, Refusal::NotStored);
    }
    m_senders.clear();
    std::vector<std::pair<int, Refusal>> dropped;
    static const QByteArray ping = net::makeMessage(u"ping"_s);
    for (auto& [link, state] : m_links) {
        try {
            deliver(link, state, now);
        } catch (const DatabaseError&) {
            dropped.emplace_back(link, Refusal::NotStored);
        }
        if (state.deadline != 0 && now > state.deadline)
            dropped.emplace_back(link, Refusal::Silent);
        else if (pings)
            m_outbox.push_back({link, ping});
    }
    for (const auto& [link, reason] : dropped)
        refuse(link, reason);
    m_nextPing = pings ? now + 5000 : m_nextPing;
    m_ownersWithNews.clear();
    for (const QString& box : std::exchange(m_boxesWithComings, {}))
        tellWhoIsPresent(box);
    return std::exchange(m_outbox, {});
}

} // namespace fanlight::server
