#pragma once

#include "app/server/database.h"
#include "app/server/service.h"

#include <set>

namespace fanlight::server {

/// Pupils put sealed work in a box, and only the box's owner takes it out. A piece of homework has
/// one box. So has a live class, which also has a code, a lesson and a board for pupils to read.
class ClassBoxes : public Service {
public:
    explicit ClassBoxes(const QString& path, qint64 mostBytes = qint64{1} << 30);

    void opened(int link, const Client& client, Time now) override;
    void received(int link, const QByteArray& bytes, Time now) override;
    void closed(int link) override;
    [[nodiscard]] std::vector<Outgoing> finishBatch(Time now, qint64 date) override;

private:
    /// A teacher's request for work, which waits until there is some.
    struct Fetch {
        QString owner;
        int isLive = 0;
        qint64 after = 0;
        bool mayHaveNews = true;
    };
    struct Link {
        Client client;
        Time deadline = 0; ///< For its first message. It is zero after that.
        QString liveBox;
        QString slot; ///< A pupil's. It is empty for the teacher.
        std::optional<Fetch> fetch;
        Time nextDelivery = 0;
    };

    void handle(int link, const files::JsonNode& message, Time now);
    void open(int link, const files::JsonNode& message, Time now);
    void end(int link, const files::JsonNode& message);
    void join(int link, const files::JsonNode& message);
    void put(int link, const files::JsonNode& message);
    void deliver(int link, Link& teacher, Time now);
    void tellWhoIsPresent(const QString& box);
    void removeBox(const QString& box);
    void attend(int link, const QString& box, const QString& slot);
    void reply(int link, const QString& type, const QJsonObject& fields);
    void refuse(int link, Refusal reason);

    Database m_database;
    QString m_epoch; ///< It tells this file's numbering from that of any other.
    OpeningLimit m_openings;
    std::map<int, Link> m_links;
    std::map<QString, std::set<int>> m_attending; ///< By live box.
    // These four are of the batch in hand.
    std::vector<Outgoing> m_outbox;
    std::set<int> m_senders;
    std::set<QString> m_ownersWithNews;
    std::set<QString> m_boxesWithComings;
    bool m_hasFailed = false;
    qint64 m_date;
    Time m_nextPing = 0;
};

} // namespace fanlight::server
