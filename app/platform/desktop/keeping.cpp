#include "app/platform/keeping.h"

#include <QFile>
#include <QLockFile>
#include <QStandardPaths>

namespace fanlight::platform {

QString usualSettingsFile() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) +
           QStringLiteral("/fanlight/settings.json");
}

QString whyNotKept(const QString& cause) {
    return cause;
}

Lock takeLock(const QString& path) {
    auto lock = std::make_shared<QLockFile>(path);
    // A lock may be empty, or name another computer, so what it says decides nothing. Qt leaves
    // it alone, however old, for as long as its owner has the system's own lock on the file.
    lock->setStaleLockTime(1);
    return lock->tryLock() ? lock : nullptr;
}

bool isLocked(const QString& path) {
    // On a full disk no lock can be taken, but then there is none to see either.
    return !takeLock(path) && QFile::exists(path);
}

} // namespace fanlight::platform
