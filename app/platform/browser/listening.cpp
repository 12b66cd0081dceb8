#include "app/platform/listening.h"

#include "app/platform/browser/page.h"
#include "app/platform/site.h"
#include "app/platform/texts.h"

namespace fanlight::platform {

QList<Adapter> listAdapters() {
    return {};
}

QString ownServer() {
    return askPage("isOnServer").toBool() ? ownSite() : QString();
}

QString adviceOnReaching(const QUrl& host) {
    const QUrl site(ownSite());
    if (host.host() == site.host() || host.scheme() == u"https")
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
