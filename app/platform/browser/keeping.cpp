#include "app/platform/keeping.h"

#include "app/platform/browser/page.h"
#include "app/platform/texts.h"

namespace fanlight::platform {

QString usualSettingsFile() {
    return askPage("keptFolder").toString() + QStringLiteral("/settings.json");
}

QString whyNotKept(const QString&) {
    return tr("This browser's storage is full, or switched off for this site. Press Save to "
              "download your work before you close the tab.");
}

Lock takeLock(const QString& path) {
    if (isLocked(path))
        return nullptr;
    askPage("holdLock", {path, true});
    return std::shared_ptr<QString>(new QString(path), [](const QString* held) {
        askPage("holdLock", {*held, false});
        delete held;
    });
}

bool isLocked(const QString& path) {
    return askPage("isLocked", {path}).toBool();
}

} // namespace fanlight::platform
