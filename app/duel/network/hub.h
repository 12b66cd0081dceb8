#pragma once

#include "app/duel/network/room.h"
#include <QWebSocketServer>

namespace fanlight::duel {

/// The WebSocket server for a Room.
class Hub : public QObject {
public:
    /// Throws files::InputError when it cannot listen. If `port` is taken, it finds another.
    Hub(const Recording& saved, const QString& code, const QHostAddress& address, quint16 port,
        QObject* parent);

    [[nodiscard]] quint16 port() const { return m_server->serverPort(); }
    /// Pages from that site may join, as well as those from this computer.
    void trustSite(const QString& site) { m_site = site; }
    /// Calls `action` on the room, and then sends the messages that the room has queued.
    void act(const std::function<void(Room&)>& action);

private:
    void accept();

    Room m_room;
    QString m_site;
    QWebSocketServer* m_server;
    std::map<int, QWebSocket*> m_sockets;
    int m_lastLink = 0;
};

} // namespace fanlight::duel
