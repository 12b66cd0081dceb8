#pragma once

#include "app/duel/network/room.h"
#include "app/server/database.h"
#include "app/server/service.h"

namespace fanlight::server {

inline constexpr int maxDuelRooms = 1000;

/// Every duel's room, by its code. Each turn is stored before anyone is told of it.
class DuelRooms : public Service {
public:
    explicit DuelRooms(const QString& path);

    void opened(int link, const Client& client, Time now) override;
    void received(int link, const QByteArray& bytes, Time now) override;
    void closed(int link) override;
    [[nodiscard]] std::vector<Outgoing> finishBatch(Time now, qint64 date) override;

private:
    struct Link {
        Client client;
        Time deadline = 0;
        QString code; ///< It is empty until it has entered a room.
    };
    struct OpenRoom {
        duel::Room room;
        int links = 0;
        /// The match, its turns and whether it has begun, as they were last stored.
        std::optional<std::tuple<std::uint64_t, int, bool>> stored;
        Time lastUsed = 0;
    };

    void enter(int link, const files::JsonNode& message, Time now);
    /// Null if there is no such room, in memory or on the disk.
    OpenRoom* findRoom(const QString& code, Time now);
    void store(const QString& code, OpenRoom& open, qint64 date);

    Database m_database;
    OpeningLimit m_openings;
    std::map<int, Link> m_links;
    std::map<QString, OpenRoom> m_rooms;
    std::vector<Outgoing> m_outbox;
    Time m_nextSweep = 0;
};

} // namespace fanlight::server
