#include "app/platform/listening.h"

#include "app/files/input_error.h"
#include "app/platform/browser/page.h"
#include "app/platform/texts.h"

namespace fanlight::platform {

QWebSocketServer* listenAt(const QHostAddress&, quint16, QObject*) {
    throw files::InputError(
        tr("A browser can join a match, but only the desktop program can host."));
}

QList<QHostAddress> ownAddresses() {
    return {};
}

QString whyUnreachable(const QUrl& host) {
    if (askPage("mayDial", {host.toString()}).toBool())
        return {};
    return tr("Browsers do not let a page at an https:// address join a computer in the room. Open "
              "Fanlight from an http:// address instead, or use the desktop program.");
}

} // namespace fanlight::platform
