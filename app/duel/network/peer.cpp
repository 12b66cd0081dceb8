#include "app/duel/network/peer.h"

#include "app/net/connection.h"

namespace fanlight::duel {

class Peer::Worker : public QObject {
public:
    explicit Worker(Peer* owner) : m_owner(owner) {}

    void join(const Identity& identity, const QUrl& site, const std::optional<Recording>& make) {
        m_guest = std::make_unique<Guest>(identity, net::steadyNow());
        m_url = net::socketUrl(site, u"duel"_s);
        m_entry = {{u"code"_s, identity.code}};
        if (make)
            m_entry[u"make"] =
                make->pilots.empty() ? QJsonObject{{u"room"_s, hexOf(make->room)}} : jsonOf(*make);
        m_socket = new net::Socket(
            {[this](const QStringList& sites) {
                 m_guest->noteSites(sites);
                 m_socket->send(net::makeMessage(u"enter"_s, m_entry));
             },
             [this](const QByteArray& bytes) {
                 // A room that has since been closed must not be made again by a redial.
                 m_entry.remove(u"make");
                 act([&](Guest& guest) { guest.received(bytes, net::steadyNow()); });
             },
             [this] { act([](Guest& guest) { guest.dropped(net::steadyNow()); }); }},
            this);
        auto* timer = new QTimer(this);
        connect(timer, &QTimer::timeout, this,
                [this] { act([](Guest& guest) { guest.advance(net::steadyNow()); }); });
        timer->start(100);
    }

    void act(const std::function<void(Guest&)>& action) {
        if (!m_guest)
            return;
        action(*m_guest);
        for (const Guest::Action& next : m_guest->takeActions()) {
            if (next.kind == Guest::Action::Kind::Send)
                m_socket->send(next.bytes);
            else if (next.kind == Guest::Action::Kind::Dial)
                m_socket->dial(m_url);
            else
                m_socket->hangUp();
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

    void hangUp() {
        if (m_socket != nullptr)
            m_socket->hangUp();
    }

private:
    Peer* m_owner;
    std::unique_ptr<Guest> m_guest;
    QUrl m_url;
    QJsonObject m_entry;
    net::Socket* m_socket = nullptr;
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
    m_thread->call([this] { m_worker->hangUp(); });
    m_thread.reset();
    m_worker = nullptr;
}

void Peer::join(const Identity& identity, const QUrl& site, const std::optional<Recording>& make) {
    QMetaObject::invokeMethod(m_worker, [worker = m_worker, identity, site, make] {
        worker->join(identity, site, make);
    });
}

void Peer::post(const std::function<void(Guest&)>& action) {
    if (m_worker != nullptr)
        QMetaObject::invokeMethod(m_worker, [worker = m_worker, action] { worker->act(action); });
}

void Peer::start(const Recording& terms) {
    post([terms](Guest& guest) { guest.start(terms); });
}

void Peer::closeRoom() {
    post(&Guest::closeRoom);
}

void Peer::commit(int turn, const Order& order) {
    post([turn, order](Guest& guest) { guest.commit(turn, order); });
}

} // namespace fanlight::duel
