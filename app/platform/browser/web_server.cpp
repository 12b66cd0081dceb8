#include "app/platform/web_server.h"

#include "app/platform/texts.h"
#include "model/files/input_error.h"

namespace fanlight::platform {

WebServer serveWeb(const QHostAddress&, quint16, const WebLimits&,
                   const std::function<WebResponse(const WebRequest&)>&) {
    throw files::InputError(
        tr("A browser cannot take votes. Present from the desktop program for that."));
}

QString installedSiteFolder() {
    return {};
}

QImage qrCodeOf(const QString&) {
    return {};
}

} // namespace fanlight::platform
