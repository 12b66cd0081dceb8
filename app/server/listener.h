#pragma once

#include "app/net/servers.h"
#include "app/server/service_thread.h"
#include "app/server/site_pages.h"

#include <deque>

struct lws;
struct lws_context;

namespace fanlight::server {

/// The port: HTTP and WebSockets by libwebsockets, on a thread of its own, with the limits that
/// all connections share.
class Listener {
public:
    /// The services are by their paths, such as "/duel". Throws files::InputError.
    Listener(const net::ServerOptions& options,
             std::map<QString, std::unique_ptr<Service>>&& services);
    ~Listener();
    Q_DISABLE_COPY_MOVE(Listener)

    [[nodiscard]] quint16 port() const { return m_port; }

    // libwebsockets calls these. Each that can fail returns whether the connection stays.
    [[nodiscard]] bool answerRequest(lws* socket, const QString& path);
    [[nodiscard]] bool accept(lws* socket, int& link);
    void read(int link, QByteArrayView piece, bool isLast);
    [[nodiscard]] bool write(int link);
    void drop(int link);
    void takeOutbox();

private:
    struct Link {
        lws* socket = nullptr;
        ServiceThread* service = nullptr; ///< It is null once the link is closing.
        QString address;
        QByteArray partial;
        std::deque<QByteArray> queue;
        qint64 bytesHeld = 0;
        net::RateLimit rate;
    };
    struct Address {
        int links = 0;
        net::RateLimit rate;
    };

    void listen();
    [[nodiscard]] Client identify(lws* socket) const;
    void hold(Link& link, qint64 bytes);
    void queue(int link, const QByteArray& bytes, bool closes);

    net::ServerOptions m_options;
    SitePages m_pages;
    std::shared_ptr<lws_context> m_context;
    quint16 m_port = 0;
    std::map<int, Link> m_links;
    std::map<QString, Address> m_addresses;
    int m_lastLink = 0;
    qint64 m_bytesHeld = 0;
    QStringList m_sites;
    Time m_sitesExpire = 0;
    std::mutex m_mutex; ///< For the outbox, which the services' threads fill.
    std::vector<Outgoing> m_outbox;
    std::map<QString, ServiceThread> m_services;
    std::atomic<bool> m_isStopping = false;
    std::thread m_thread;
};

} // namespace fanlight::server
