#include "app/platform/listening.h"

#include "app/platform/site.h"
#include "app/platform/texts.h"
#include "model/files/input_error.h"

namespace fanlight::platform {

QWebSocketServer* listenAt(const QHostAddress&, quint16, QObject*) {
    throw files::InputError(
        tr("A browser can join a match, but only the desktop program can host."));
}

QList<QHostAddress> ownAddresses() {
    return {};
}

QString adviceOnReaching(const QUrl& host) {
    const QUrl site(ownSite());
    if (host.host() == site.host())
        return {};
    if (site.scheme() == u"https")
        return tr("This browser may also have stopped the page. Chrome and Edge ask whether it may "
                  "reach your local network: allow that. Other browsers need Fanlight at an "
                  "http:// address.");
    return tr(
        "This browser may also have stopped the page. Chrome and Edge let a public site reach "
        "your local network only from an https:// address.");
}

} // namespace fanlight::platform
