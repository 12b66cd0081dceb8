#include "app/platform/site.h"

#include "app/platform/browser/page.h"

namespace fanlight::platform {

QString ownSite() {
    return askPage("ownSite").toString();
}

QString openingLink() {
    return askPage("openingLink").toString();
}

QByteArray sessionBeforeReload() {
    return askPage("sessionBeforeReload").toString().toUtf8();
}

void showAddress(const QString& fragment) {
    askPage("showAddress", {fragment});
}

void fetchFontsFor(const QString& text) {
    askPage("fetchFontsFor", {text});
}

bool openInNewTab(const QString& fragment) {
    return askPage("openInNewTab", {fragment}).toBool();
}

} // namespace fanlight::platform
