#include "app/platform/site.h"

namespace fanlight::platform {

QString ownSite() {
    return {};
}

QString openingLink() {
    return {};
}

QByteArray sessionBeforeReload() {
    return {};
}

void showAddress(const QString&) {}

void fetchFontsFor(const QString&) {}

bool openInNewTab(const QString&) {
    return false;
}

} // namespace fanlight::platform
