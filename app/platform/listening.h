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

/// What a browser may have had against a host that did not answer. It is empty on the desktop.
[[nodiscard]] QString adviceOnReaching(const QUrl& host);

} // namespace fanlight::platform
