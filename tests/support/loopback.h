#pragma once

#include "app/duel/network/guest.h"
#include "app/duel/network/room.h"
#include "optics/random.h"

#include <QJsonDocument>
#include <deque>

namespace fanlight::tests {

/// A room and its guests, joined by links in memory that can be slow and can break.
class Loopback {
public:
    struct Player {
        duel::Identity identity;
        duel::Guest guest;
        int link = 0;
        /// Changes or withholds what the guest sends.
        std::function<QByteArray(QByteArray)> outgoing = std::identity();
        std::function<QByteArray(QByteArray)> incoming = std::identity();
    };

    explicit Loopback(std::uint64_t seed = 0, int longestDelay = 0)
        : random(seed), m_longestDelay(longestDelay) {}

    Player& add(const QString& name, bool watches = false) {
        const duel::Identity identity{
            name, {}, name.toUtf8() + QByteArray::number(qsizetype(players.size())), watches};
        return players.emplace_back(Player{identity, {identity, now}});
    }

    /// Either end may take a while to notice, or never be told.
    void cut(Player& player, bool tellHost, bool tellGuest) {
        Link& link = m_links[player.link];
        link.up.clear();
        link.down.clear();
        if (tellHost)
            post(link.up, {});
        if (tellGuest)
            post(link.down, {});
        link.broken = true;
    }

    void restart(Player& player) {
        cut(player, true, false);
        player.guest = duel::Guest(player.identity, now);
        player.link = 0;
    }

    void run(net::Time milliseconds) {
        for (const net::Time end = now + milliseconds; now < end; now += 250) {
            room.advance(now);
            for (const duel::Room::Outgoing& outgoing : room.takeOutbox()) {
                Link& link = m_links[outgoing.link];
                if (!link.broken)
                    post(link.down, outgoing.bytes);
                if (!link.broken && outgoing.closes)
                    post(link.down, {});
            }
            for (Player& player : players)
                serve(player);
            for (auto& [number, link] : m_links)
                deliver(link.up, [&, number = number](const QByteArray& bytes) {
                    if (bytes.isNull())
                        room.closed(number);
                    else
                        room.received(number, bytes, now);
                });
        }
    }

    net::Time now = 0;
    optics::Random random;
    duel::Room room{{.room = 7}};
    std::deque<Player> players;

private:
    /// In order, as a WebSocket is. A null message is its end.
    using Queue = std::deque<std::pair<net::Time, QByteArray>>;

    struct Link {
        Queue up;
        Queue down;
        bool broken = false;
    };

    void post(Queue& queue, const QByteArray& bytes) {
        queue.emplace_back(now + random.whole(0, m_longestDelay), bytes);
    }

    void deliver(Queue& queue, const std::function<void(const QByteArray&)>& take) const {
        for (; !queue.empty() && queue.front().first <= now; queue.pop_front())
            take(queue.front().second);
    }

    void serve(Player& player) {
        deliver(m_links[player.link].down, [&](const QByteArray& bytes) {
            if (bytes.isNull())
                player.guest.dropped(now);
            else
                player.guest.received(player.incoming(bytes), now);
        });
        player.guest.advance(now);
        for (const duel::Guest::Action& action : player.guest.takeActions()) {
            Link& link = m_links[player.link];
            const bool sends = action.kind == duel::Guest::Action::Kind::Send;
            if (const QByteArray bytes = sends ? player.outgoing(action.bytes) : QByteArray();
                !link.broken && sends != bytes.isNull())
                post(link.up, bytes);
            if (!sends)
                player.link = 0;
            if (action.kind == duel::Guest::Action::Kind::Dial) {
                player.link = ++m_lastLink;
                room.opened(player.link, now);
            }
        }
    }

    int m_longestDelay;
    std::map<int, Link> m_links;
    int m_lastLink = 0;
};

} // namespace fanlight::tests
