#include "app/duel/network/hub.h"

#include "app/net/address.h"
#include "app/platform/listening.h"

#include <QTimer>
#include <QWebSocket>

namespace fanlight::duel {

Hub::Hub(const Recording& saved, const QString& code, const QHostAddress& address, quint16 port,
         QObject* parent)
    : QObject(parent), m_room(saved, code), m_server(platform::listenAt(address, port, this)) {
    connect(m_server, &QWebSocketServer::newConnection, this, &Hub::accept);
}

void Hub::accept() {
    QWebSocket* socket = m_server->nextPendingConnection();
    if (socket == nullptr)
        return;
    socket->setParent(this);
    const int link = ++m_lastLink;
    m_sockets[link] = socket;
    // The room explains its own, lower limit. Past this one, WebSockets' own status 1009 does.
    socket->setMaxAllowedIncomingMessageSize(mostBytesFromHost);
    socket->setMaxAllowedIncomingFrameSize(mostBytesFromHost);
    const auto take = [this, link](const QByteArray& bytes) {
        act([&](Room& room) { room.received(link, bytes, net::steadyNow()); });
    };
    connect(socket, &QWebSocket::binaryMessageReceived, this, take);
    connect(socket, &QWebSocket::textMessageReceived, this,
            [take](const QString& text) { take(text.toUtf8()); });
    // This is queued, because closing a socket may emit the signal at once.
    connect(
        socket, &QWebSocket::disconnected, this,
        [this, link] {
            if (const auto entry = m_sockets.extract(link))
                entry.mapped()->deleteLater();
            act([&](Room& room) { room.closed(link); });
        },
        Qt::QueuedConnection);
    act([&](Room& room) {
        if (net::isTrustedOrigin(socket->origin(), m_site))
            room.opened(link, socket->peerAddress().toString(), net::steadyNow());
        else
            room.refuse(link, Refusal::WrongOrigin);
    });
}

void Hub::act(const std::function<void(Room&)>& action) {
    action(m_room);
    for (const Room::Outgoing& outgoing : m_room.takeOutbox()) {
        const auto found = m_sockets.find(outgoing.link);
        if (found == m_sockets.end())
            continue;
        QWebSocket* socket = found->second;
        socket->sendTextMessage(QString::fromUtf8(outgoing.bytes));
        if (!outgoing.closes)
            continue;
        m_sockets.erase(found);
        // Closing with input unread would reset the connection, and lose the reason.
        socket->flush();
        QTimer::singleShot(1000, socket, &QObject::deleteLater);
    }
}

} // namespace fanlight::duel
