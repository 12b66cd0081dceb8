#pragma once

#include <QHostAddress>
#include <QUrl>

class QWebSocketServer;

namespace fanlight::platform {

/// Listens on that port or, if it is taken, on another. Throws files::InputError when it cannot,
/// as in a browser.
[[nodiscard]] QWebSocketServer* listenAt(const QHostAddress& address, quint16 port,
                                         QObject* parent);

/// The addresses of this computer's interfaces.
[[nodiscard]] QList<QHostAddress> ownAddresses();

/// Why a host at that address cannot be joined from here. Empty when it can.
[[nodiscard]] QString whyUnreachable(const QUrl& host);

} // namespace fanlight::platform
