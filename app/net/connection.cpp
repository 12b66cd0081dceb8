#include "app/net/connection.h"

#include "app/net/address.h"

#include <QJsonDocument>
#include <QNetworkProxy>
#include <QRandomGenerator>
#include <QWebSocket>

namespace fanlight::net {

QByteArray makeMessage(const QString& type, QJsonObject fields) {
    fields[u"type"] = type;
    return QJsonDocument(fields).toJson(QJsonDocument::Compact);
}

void Socket::dial(const QUrl& url) {
    hangUp();
    m_socket = new QWebSocket(QString(), QWebSocketProtocol::VersionLatest, this);
    m_socket->setProxy(QNetworkProxy::NoProxy);
    m_socket->setMaxAllowedIncomingMessageSize(quint64{2} * longestMessage);
    m_socket->setMaxAllowedIncomingFrameSize(quint64{2} * longestMessage);
    connect(m_socket, &QWebSocket::textMessageReceived, this,
            [this, isFirst = true](const QString& text) mutable {
                const QByteArray bytes = text.toUtf8();
                const QJsonDocument welcome = std::exchange(isFirst, false)
                                                  ? QJsonDocument::fromJson(bytes)
                                                  : QJsonDocument();
                if (welcome[u"type"] != u"welcome"_s)
                    m_listener.received(bytes);
                else if (welcome[u"protocol"] != serverProtocol)
                    m_listener.received(refusalMessage(Refusal::Version));
                else
                    m_listener.opened(welcome[u"sites"].toVariant().toStringList());
            });
    connect(
        m_socket, &QWebSocket::stateChanged, this,
        [this, socket = m_socket](QAbstractSocket::SocketState state) {
            if (socket == m_socket && state == QAbstractSocket::UnconnectedState)
                m_listener.dropped();
        },
        Qt::QueuedConnection);
    m_socket->open(url);
}

void Socket::hangUp() {
    if (QWebSocket* socket = std::exchange(m_socket, nullptr)) {
        socket->disconnect(this);
        socket->flush();
        socket->deleteLater();
    }
}

void Socket::send(const QByteArray& message) {
    if (m_socket != nullptr)
        m_socket->sendTextMessage(QString::fromUtf8(message));
}

Connection::Connection(const QUrl& site)
    : m_site(site), m_socket({[this](const QStringList& sites) {
                                  m_sites = sites;
                                  m_state = State::Up;
                                  m_silence.start();
                                  greet();
                                  stateChanged();
                              },
                              [this](const QByteArray& bytes) { receive(bytes); },
                              [this] { redial(Refusal::Unreachable); }},
                             nullptr) {
    // The server says something every five seconds.
    m_silence.setSingleShot(true);
    m_silence.setInterval(15'000);
    m_silence.callOnTimeout([this] { redial(Refusal::Unreachable); });
    m_dialling.setSingleShot(true);
    m_dialling.callOnTimeout([this] {
        m_socket.dial(socketUrl(m_site, u"class"_s));
        m_silence.start();
    });
    m_dialling.start(0);
}

QList<QUrl> Connection::sitesToShare() const {
    return net::sitesToShare(m_site, m_sites);
}

void Connection::send(const QString& type, const QJsonObject& fields) {
    if (m_state == State::Up)
        m_socket.send(makeMessage(type, fields));
}

void Connection::receive(const QByteArray& bytes) {
    m_silence.start();
    try {
        const auto message = files::JsonNode::parse(bytes, {});
        const QString type = message["type"].text();
        if (type != u"refuse") {
            m_failures = 0;
            return take(type, message);
        }
        const Refusal reason = reasonIn(message);
        if (reason == Refusal::Busy || reason == Refusal::NotStored || reason == Refusal::Silent ||
            reason == Refusal::Flood)
            return redial(reason);
        stop(reason);
    } catch (const files::InputError&) {
        stop(Refusal::HostMisbehaved);
    }
    stateChanged();
}

void Connection::redial(Refusal reason) {
    stop(reason);
    m_state = State::Redialling;
    // A whole school must not come back in the same instant.
    const int longest = 1000 * std::min(1 << std::min(m_failures++ / 2, 4), 10);
    m_dialling.start(QRandomGenerator::global()->bounded(longest / 4, longest));
    stateChanged();
}

void Connection::stop(Refusal reason) {
    m_socket.hangUp();
    m_dialling.stop();
    m_silence.stop();
    m_state = State::Stopped;
    m_reason = reason;
}

} // namespace fanlight::net
