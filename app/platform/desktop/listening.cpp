#include "app/platform/listening.h"

#include "model/files/input_error.h"

#include <QNetworkInterface>
#include <QNetworkProxy>
#include <QWebSocketServer>

namespace fanlight::platform {

QWebSocketServer* listenAt(const QHostAddress& address, quint16 port, QObject* parent) {
    auto* server = new QWebSocketServer({}, QWebSocketServer::NonSecureMode, parent);
    server->setProxy(QNetworkProxy::NoProxy);
    server->setHandshakeTimeout(5000);
    if (!server->listen(address, port) && !server->listen(address))
        throw files::InputError(
            QObject::tr("This computer cannot host: %1").arg(server->errorString()));
    return server;
}

QList<QHostAddress> ownAddresses() {
    return QNetworkInterface::allAddresses();
}

QString adviceOnReaching(const QUrl&) {
    return {};
}

} // namespace fanlight::platform
