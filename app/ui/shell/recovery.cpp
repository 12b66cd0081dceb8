#include "app/ui/shell/recovery.h"

#include "app/files/input_error.h"
#include "app/files/storage.h"

#include <QDir>
#include <QUuid>

using namespace Qt::StringLiterals;

namespace fanlight::ui {
namespace {

/// Null while a running program holds it, however long that has been.
std::unique_ptr<QLockFile> takeLock(const QString& path) {
    auto lock = std::make_unique<QLockFile>(path);
    lock->setStaleLockTime(0);
    return lock->tryLock() ? std::move(lock) : nullptr;
}

} // namespace

Recovery::Recovery(const QString& folder, const QString& kind, std::function<QByteArray()> contents)
    : m_contents(std::move(contents)) {
    const QDir place(folder + u"/unsaved"_s);
    place.mkpath(u"."_s);
    // Taking a lock and letting it go clears away one that a killed program left.
    for (const QString& name : place.entryList({u"*.lock"_s}, QDir::Files))
        takeLock(place.filePath(name));
    QStringList names = place.entryList({kind + u"-*.fanlight"_s}, QDir::Files, QDir::Time);
    names.append(u"%1-%2.fanlight"_s.arg(kind, QUuid::createUuid().toString(QUuid::Id128)));
    for (const QString& name : names) {
        m_path = place.filePath(name);
        m_lock = takeLock(m_path + u".lock"_s);
        if (m_lock)
            break;
    }
    m_delay.setSingleShot(true);
    m_delay.setInterval(1000);
    connect(&m_delay, &QTimer::timeout, this, &Recovery::write);
}

QString Recovery::setAside() {
    return files::setAside(m_path);
}

void Recovery::touch() {
    if (!m_delay.isActive())
        m_delay.start();
}

void Recovery::flush() {
    if (m_delay.isActive())
        write();
}

void Recovery::write() {
    m_delay.stop();
    try {
        if (const QByteArray bytes = m_contents(); bytes.isEmpty())
            QFile::remove(m_path);
        else
            files::writeFile(m_path, bytes);
        m_failing = false;
    } catch (const files::InputError& error) {
        if (!std::exchange(m_failing, true))
            emit failed(tr("No safety copy of your work could be kept. %1").arg(error.message()));
    }
}

} // namespace fanlight::ui
