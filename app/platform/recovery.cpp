#include "app/platform/recovery.h"

#include "model/files/storage.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>

namespace fanlight::platform {
namespace {

Recovery::Leftover leftoverIn(const QFileInfo& file) {
    QFile copy(file.filePath());
    const QJsonDocument work = QJsonDocument::fromJson(
        copy.open(QIODevice::ReadOnly) ? copy.read(files::maxFileBytes) : QByteArray());
    const QJsonValue origin = work[u"unsavedFrom"];
    return {file.filePath(),
            work[u"title"].toString(),
            {origin[u"path"].toString(), origin[u"sha256"].toString().toLatin1()},
            file.lastModified()};
}

} // namespace

Recovery::Recovery(const QString& folder, const QString& kind)
    : m_folder(folder + u"/unsaved"_s), m_kind(kind) {
    m_folder.mkpath(u"."_s);
    // Taking a lock and letting it go clears away one that a killed program left.
    for (const QString& name : m_folder.entryList({u"*.lock"_s}, QDir::Files))
        takeLock(m_folder.filePath(name));
    startAnew();
}

void Recovery::startAnew() {
    m_path = m_folder.filePath(
        u"%1-%2.fanlight"_s.arg(m_kind, QUuid::createUuid().toString(QUuid::Id128)));
    m_lock = takeLock(m_path + u".lock"_s);
}

void Recovery::keep(const QByteArray& contents, const FileOrigin& origin) {
    if (contents.isEmpty()) {
        QFile::remove(m_path);
        return;
    }
    m_folder.mkpath(u"."_s);
    if (!m_lock)
        m_lock = takeLock(m_path + u".lock"_s);
    QJsonObject work = QJsonDocument::fromJson(contents).object();
    if (!origin.path.isEmpty())
        work[u"unsavedFrom"] = QJsonObject{{u"path"_s, origin.path},
                                           {u"sha256"_s, QString::fromLatin1(origin.digest)}};
    files::writeFile(m_path, QJsonDocument(work).toJson(QJsonDocument::Compact));
}

std::vector<Recovery::Leftover> Recovery::leftovers() const {
    std::vector<Leftover> found;
    for (const QFileInfo& file :
         QDir(m_folder.path())
             .entryInfoList({m_kind + u"-*.fanlight"_s}, QDir::Files, QDir::Time)) {
        if (file.filePath() != m_path && !isLocked(file.filePath() + u".lock"_s))
            found.push_back(leftoverIn(file));
    }
    return found;
}

void Recovery::adopt(const Leftover& leftover) {
    QFile::remove(m_path);
    // Renaming needs no room on the disk. Where even that fails, the copy stays where it is.
    if (!QFile::rename(leftover.path, m_path))
        m_path = leftover.path;
}

} // namespace fanlight::platform
