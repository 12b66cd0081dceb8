#include "app/server/listener.h"

#include "app/net/address.h"

#include <QFile>
#include <QJsonArray>
#include <libwebsockets.h>

namespace fanlight::server {

namespace {

// A whole school may come from one address.
constexpr int maxConnections = 8000;
constexpr int maxConnectionsPerAddress = 4000;
constexpr Time timePerConnection = 10;
constexpr Time timePerMessage = 20;
constexpr int mostMessagesInBurst = 200;
constexpr qint64 mostBytesForOne = qint64{8} << 20;
constexpr qint64 mostBytesForAll = qint64{96} << 20;

QString readHeader(lws* socket, lws_token_indexes token) {
    QByteArray text(lws_hdr_total_length(socket, token) + 1, 0);
    return lws_hdr_copy(socket, text.data(), static_cast<int>(text.size()), token) > 0
               ? QString::fromUtf8(text.constData())
               : QString();
}

/// libwebsockets needs room for its own header before what it sends.
bool writeAll(lws* socket, const QByteArray& bytes, lws_write_protocol protocol) {
    QByteArray padded = QByteArray(LWS_PRE, 0) + bytes;
    return lws_write(socket, reinterpret_cast<unsigned char*>(padded.data()) + LWS_PRE,
                     bytes.size(), protocol) >= bytes.size();
}

int dispatch(lws* socket, lws_callback_reasons reason, void* session, void* data, size_t size) {
    auto* listener = static_cast<Listener*>(lws_context_user(lws_get_context(socket)));
    auto* link = static_cast<int*>(session);
    const auto* text = static_cast<const char*>(data);
    switch (reason) {
    case LWS_CALLBACK_HTTP:
        return listener->answerRequest(socket, QString::fromUtf8(text)) ? 0 : -1;
    case LWS_CALLBACK_ESTABLISHED: return listener->accept(socket, *link) ? 0 : -1;
    case LWS_CALLBACK_SERVER_WRITEABLE: return listener->write(*link) ? 0 : -1;
    case LWS_CALLBACK_RECEIVE:
        listener->read(*link, {text, static_cast<qsizetype>(size)},
                       lws_is_final_fragment(socket) != 0);
        return 0;
    case LWS_CALLBACK_CLOSED: listener->drop(*link); return 0;
    case LWS_CALLBACK_EVENT_WAIT_CANCELLED: listener->takeOutbox(); return 0;
    default: return lws_callback_http_dummy(socket, reason, session, data, size);
    }
}

} // namespace

Listener::Listener(const net::ServerOptions& options,
                   std::map<QString, std::unique_ptr<Service>>&& services)
    : m_options(options), m_pages(options.siteFolder) {
    listen();
    for (auto& service : services)
        m_services.try_emplace(service.first, std::move(service.second),
                               [this](std::vector<Outgoing> more) {
                                   const std::scoped_lock lock(m_mutex);
                                   std::ranges::move(more, std::back_inserter(m_outbox));
                                   lws_cancel_service(m_context.get());
                               });
    m_thread = std::thread([this] {
        while (!m_isStopping && lws_service(m_context.get(), 0) >= 0) {
        }
    });
}

Listener::~Listener() {
    m_isStopping = true;
    lws_cancel_service(m_context.get());
    m_thread.join();
    m_links.clear();
    m_services.clear();
    m_context.reset();
}

void Listener::listen() {
    static const std::array protocols{
        lws_protocols{"fanlight", dispatch, sizeof(int), 4096, 0, nullptr, 65536}, lws_protocols{}};
    // A browser answers these pings even while its tab sleeps.
    static const lws_retry_bo_t liveness{.secs_since_valid_ping = 15,
                                         .secs_since_valid_hangup = 40};
    // Its log has addresses and paths in it.
    lws_set_log_level(0, nullptr);
    const QHostAddress& address = m_options.address;
    const bool isEverywhere = address == QHostAddress(QHostAddress::Any) ||
                              address == QHostAddress(QHostAddress::AnyIPv4) ||
                              address == QHostAddress(QHostAddress::AnyIPv6);
    const QByteArray adapter = address.toString().toLatin1();
    lws_context_creation_info info{};
    info.user = this;
    info.iface = isEverywhere ? nullptr : adapter.constData();
    info.protocols = protocols.data();
    info.retry_and_idle_policy = &liveness;
    info.max_http_header_data = 16 * 1024;
    info.max_http_header_pool = 2000;
    info.timeout_secs = 10;
    info.pt_serv_buf_size = 65536;
    info.uid = info.gid = -1;
    info.options = LWS_SERVER_OPTION_EXPLICIT_VHOSTS;
    // A shell's usual limit on open files would hold only a thousand pupils.
    for (const int files : {2 * maxConnections, 4096, 0}) {
        info.rlimit_nofile = files;
        if (lws_context* context = m_context ? nullptr : lws_create_context(&info))
            m_context.reset(context, lws_context_destroy);
    }
    for (const int port : {int{m_options.port}, m_options.takesAnyPort ? 0 : -1}) {
        for (const bool hasIPv6 : {true, false}) {
            const auto protocol =
                hasIPv6 ? QAbstractSocket::IPv6Protocol : QAbstractSocket::IPv4Protocol;
            if (!m_context || port < 0 ||
                (address.protocol() != protocol &&
                 address.protocol() != QAbstractSocket::AnyIPProtocol))
                continue;
            info.port = port;
            info.options = LWS_SERVER_OPTION_FAIL_UPON_UNABLE_TO_BIND |
                           (hasIPv6 ? 0 : LWS_SERVER_OPTION_DISABLE_IPV6);
            if (lws_vhost* host = lws_create_vhost(m_context.get(), &info);
                host != nullptr && lws_get_vhost_listen_port(host) > 0) {
                m_port = lws_get_vhost_listen_port(host);
                return;
            }
        }
    }
    throw files::InputError(
        server::tr(
            "This computer cannot listen at %1, port %2. Another program may have that port.")
            .arg(address.toString(), QString::number(m_options.port)));
}

bool Listener::answerRequest(lws* socket, const QString& path) {
    const bool isGet = lws_hdr_total_length(socket, WSI_TOKEN_GET_URI) > 0;
    if (!isGet && lws_hdr_total_length(socket, WSI_TOKEN_HEAD_URI) == 0) {
        lws_return_http_status(socket, HTTP_STATUS_METHOD_NOT_ALLOWED, nullptr);
        return false;
    }
    const Page page = m_pages.find(path);
    const QByteArray headers = QByteArray("x-content-type-options: nosniff\r\ncache-control: ") +
                               (page.isFixed ? "max-age=31536000, immutable" : "no-cache") + "\r\n";
    if (!page.file.isEmpty()) {
        const int outcome = lws_serve_http_file(socket, QFile::encodeName(page.file).constData(),
                                                page.type.constData(), headers.constData(),
                                                static_cast<int>(headers.size()));
        return outcome == 0 || (outcome > 0 && lws_http_transaction_completed(socket) == 0);
    }
    const QByteArray head = (page.status == 200 ? "HTTP/1.1 200 OK" : "HTTP/1.1 404 Not Found") +
                            QByteArray("\r\ncontent-type: ") + page.type +
                            "\r\ncontent-length: " + QByteArray::number(page.body.size()) + "\r\n" +
                            headers + "\r\n";
    return writeAll(socket, head + (isGet ? page.body : QByteArray()), LWS_WRITE_HTTP_FINAL) &&
           lws_http_transaction_completed(socket) == 0;
}

Client Listener::identify(lws* socket) const {
    std::array<char, 64> name{};
    lws_get_peer_simple(socket, name.data(), name.size());
    const QHostAddress peer(QString::fromLatin1(name.data()));
    // Only a proxy on this computer is believed about whom it speaks for.
    const bool isLocal = peer.isLoopback() || QHostAddress(peer.toIPv4Address()).isLoopback();
    const QString forwarded =
        isLocal ? readHeader(socket, WSI_TOKEN_X_FORWARDED_FOR).section(u',', -1).trimmed().left(64)
                : QString();
    // The desktop program sends no origin. Any page on the web could point its own name at
    // loopback.
    const QString origin = readHeader(socket, WSI_TOKEN_ORIGIN);
    const QString host = QUrl(u"//"_s + readHeader(socket, WSI_TOKEN_HOST)).host();
    const QString site = QUrl(origin).host();
    const bool isOwnSite =
        site == host && (!isLocal || !forwarded.isEmpty() || net::isOwnHost(host));
    return {forwarded.isEmpty() ? peer.toString() : forwarded,
            origin.isEmpty() ||
                (!site.isEmpty() &&
                 (isOwnSite || site == QUrl::fromUserInput(m_options.trustedSite).host()))};
}

bool Listener::accept(lws* socket, int& link) {
    const auto service = m_services.find(readHeader(socket, WSI_TOKEN_GET_URI));
    if (service == m_services.end())
        return false;
    const Client client = identify(socket);
    const Time now = net::steadyNow();
    if (now > m_sitesExpire) {
        m_sites = net::listSites(m_options.address, m_port, platform::listAdapters());
        m_sitesExpire = now + 10'000;
        std::erase_if(m_addresses, [now](const auto& it) {
            return it.second.links == 0 && it.second.rate.busyUntil < now;
        });
    }
    link = m_lastLink = m_lastLink % 2'000'000'000 + 1;
    m_links[link] = {socket, &service->second, client.address};
    Address& address = m_addresses[client.address];
    if (++address.links > maxConnectionsPerAddress || std::ssize(m_links) > maxConnections ||
        !address.rate.admits(now, timePerConnection, maxConnectionsPerAddress)) {
        queue(link, refusalMessage(Refusal::Busy), true);
        return true;
    }
    // Only someone at this computer needs telling how others reach it.
    const bool isHere =
        net::isLoopback(QUrl(u"//"_s + readHeader(socket, WSI_TOKEN_HOST))) && client.mayOpenRooms;
    queue(link,
          net::makeMessage(u"welcome"_s, {{u"protocol"_s, net::serverProtocol},
                                          {u"sites"_s, QJsonArray::fromStringList(
                                                           isHere ? m_sites : QStringList())}}),
          false);
    service->second.post(
        [link = link, client](Service& it, Time then) { it.opened(link, client, then); });
    return true;
}

void Listener::hold(Link& link, qint64 bytes) {
    link.bytesHeld += bytes;
    m_bytesHeld += bytes;
}

void Listener::read(int link, QByteArrayView piece, bool isLast) {
    const auto found = m_links.find(link);
    if (found == m_links.end() || found->second.service == nullptr)
        return;
    Link& from = found->second;
    from.partial.append(piece);
    hold(from, piece.size());
    if (from.partial.size() > net::longestMessage)
        return queue(link, refusalMessage(Refusal::Oversized), true);
    // Small messages still get through while large ones have taken the memory.
    if (from.partial.size() > 4096 && m_bytesHeld + from.service->bytesWaiting() > mostBytesForAll)
        return queue(link, refusalMessage(Refusal::Busy), true);
    if (!isLast)
        return;
    if (!from.rate.admits(net::steadyNow(), timePerMessage, mostMessagesInBurst))
        return queue(link, refusalMessage(Refusal::Flood), true);
    const QByteArray bytes = std::exchange(from.partial, {});
    hold(from, -bytes.size());
    from.service->post([link, bytes](Service& it, Time now) { it.received(link, bytes, now); },
                       bytes.size());
}

void Listener::queue(int link, const QByteArray& bytes, bool closes) {
    const auto found = m_links.find(link);
    if (found == m_links.end() || found->second.service == nullptr)
        return;
    Link& to = found->second;
    // Whoever does not read what they are sent is let go, and gets it afresh when they come back.
    const bool isStuck =
        !to.queue.empty() &&
        (to.bytesHeld > mostBytesForOne || (to.bytesHeld > 65536 && m_bytesHeld > mostBytesForAll));
    if (isStuck) {
        to.queue.clear();
        hold(to, to.partial.size() - to.bytesHeld);
    }
    hold(to, to.queue.emplace_back(isStuck ? refusalMessage(Refusal::Busy) : bytes).size());
    if (closes || isStuck) {
        hold(to, -std::exchange(to.partial, {}).size());
        std::exchange(to.service, nullptr)->post([link](Service& it, Time) { it.closed(link); });
        lws_set_timeout(to.socket, PENDING_TIMEOUT_USER_OK, 10);
    }
    lws_callback_on_writable(to.socket);
}

bool Listener::write(int link) {
    const auto found = m_links.find(link);
    if (found == m_links.end())
        return false;
    Link& to = found->second;
    if (to.queue.empty()) {
        if (to.service == nullptr)
            lws_close_reason(to.socket, LWS_CLOSE_STATUS_NORMAL, nullptr, 0);
        return to.service != nullptr;
    }
    const QByteArray bytes = to.queue.front();
    to.queue.pop_front();
    hold(to, -bytes.size());
    if (!to.queue.empty() || to.service == nullptr)
        lws_callback_on_writable(to.socket);
    return writeAll(to.socket, bytes, LWS_WRITE_TEXT);
}

void Listener::drop(int link) {
    const auto gone = m_links.extract(link);
    if (!gone)
        return;
    m_bytesHeld -= gone.mapped().bytesHeld;
    --m_addresses[gone.mapped().address].links;
    if (gone.mapped().service != nullptr)
        gone.mapped().service->post([link](Service& it, Time) { it.closed(link); });
}

void Listener::takeOutbox() {
    std::vector<Outgoing> outbox;
    {
        const std::scoped_lock lock(m_mutex);
        outbox = std::exchange(m_outbox, {});
    }
    for (const auto& [link, bytes, closes] : outbox)
        queue(link, bytes, closes);
}

} // namespace fanlight::server
