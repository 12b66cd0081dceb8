#include "app/duel/network/peer.h"

#include "app/duel/network/hub.h"
#include <QNetworkProxy>
#include <QTimer>
#include <QWebSocket>

namespace fanlight::duel {

class Peer::Worker : public QObject {
public:
    explicit Worker(Peer* owner) : m_owner(owner) {}

    quint16 open(const Recording& saved, const QString& code, const QHostAddress& address,
                 quint16 port, const QString& site) {
        m_hub = new Hub(saved, code, address, port, this);
        m_hub->trustSite(site);
        return m_hub->port();
    }

    void join(const Identity& identity, const QUrl& url) {
        m_guest = std::make_unique<Guest>(identity, net::steadyNow());
        m_url = url;
        auto* timer = new QTimer(this);
        connect(timer, &QTimer::timeout, this, [this] {
            asHost([](Room& room) { room.advance(net::steadyNow()); });
            asGuest([](Guest& guest) { guest.advance(net::steadyNow()); });
        });
        timer->start(50);
    }

    void asHost(const std::function<void(Room&)>& action) {
        if (m_hub != nullptr)
            m_hub->act(action);
    }

    void asGuest(const std::function<void(Guest&)>& action) {
        action(*m_guest);
        for (const Guest::Action& next : m_guest->takeActions()) {
            if (next.kind != Guest::Action::Kind::Send)
                hangUp();
            else if (m_socket != nullptr)
                m_socket->sendTextMessage(QString::fromUtf8(next.bytes));
            if (next.kind == Guest::Action::Kind::Dial)
                dial();
        }
        if (m_lastReported == m_guest->state())
            return;
        m_lastReported = m_guest->state();
        QMetaObject::invokeMethod(
            m_owner,
            [owner = m_owner, state = m_lastReported] {
                if (owner->m_worker != nullptr)
                    owner->m_changed(state);
            },
            Qt::QueuedConnection);
    }

private:
    void dial() {
        m_socket = new QWebSocket(QString(), QWebSocketProtocol::VersionLatest, this);
        m_socket->setProxy(QNetworkProxy::NoProxy);
        m_socket->setMaxAllowedIncomingMessageSize(mostBytesFromHost);
        m_socket->setMaxAllowedIncomingFrameSize(mostBytesFromHost);
        connect(m_socket, &QWebSocket::textMessageReceived, this, [this](const QString& text) {
            asGuest([&](Guest& guest) { guest.received(text.toUtf8(), net::steadyNow()); });
        });
        connect(
            m_socket, &QWebSocket::stateChanged, this,
            [this, socket = m_socket](QAbstractSocket::SocketState state) {
                if (socket == m_socket && state == QAbstractSocket::UnconnectedState)
                    asGuest([](Guest& guest) { guest.dropped(net::steadyNow()); });
            },
            Qt::QueuedConnection);
        m_socket->open(m_url);
    }

    void hangUp() {
        if (QWebSocket* socket = std::exchange(m_socket, nullptr)) {
            socket->disconnect(this);
            socket->flush();
            socket->deleteLater();
        }
    }

    Peer* m_owner;

    Hub* m_hub = nullptr;
    std::unique_ptr<Guest> m_guest;
    QUrl m_url;
    QWebSocket* m_socket = nullptr;
    RoomState m_lastReported;
};

Peer::Peer(Listener changed)
    : m_changed(std::move(changed)), m_worker(new Worker(this)), m_thread(m_worker) {}

Peer::~Peer() {
    leave();
}

void Peer::leave() {
    if (m_worker == nullptr)
        return;
    m_thread->call([this] { m_worker->asHost([](Room& room) { room.shut(Refusal::Closed); }); });
    m_thread.reset();
    m_worker = nullptr;
}

quint16 Peer::host(const Identity& identity, const Recording& saved, const QHostAddress& address,
                   quint16 port) {
    QString problem;
    m_thread->call([&] {
        try {
            port = m_worker->open(saved, identity.code, address, port, m_site);
        } catch (const files::InputError& error) {
            problem = error.message();
        }
    });
    if (!problem.isEmpty())
        throw files::InputError(problem);
    const QHostAddress own = address == QHostAddress(QHostAddress::Any)
                                 ? QHostAddress(QHostAddress::LocalHost)
                                 : address;
    join(identity, net::parseAddress(net::addressesToShow(own, port).constFirst()));
    return port;
}

void Peer::join(const Identity& identity, const QUrl& url) {
    QMetaObject::invokeMethod(m_worker, [this, identity, url] { m_worker->join(identity, url); });
}

void Peer::start(const Recording& terms) {
    QMetaObject::invokeMethod(m_worker, [this, terms] {
        m_worker->asHost([&](Room& room) { room.start(terms, net::steadyNow()); });
    });
}

void Peer::commit(int turn, const Order& order) {
    QMetaObject::invokeMethod(m_worker, [this, turn, order] {
        m_worker->asGuest([&](Guest& guest) { guest.commit(turn, order); });
    });
}

} // namespace fanlight::duel
