#include "app/kit/recent_files.h"

#include "model/files/storage.h"

#include <QDir>
#include <QStandardPaths>

namespace fanlight::kit {

const platform::DeclaredSettings recentSettings("files", "recent");

constexpr int mostRecent = 24;

QStringList RecentFiles::paths() const {
    return m_settings.value("files/recent").toStringList().mid(0, mostRecent);
}

void RecentFiles::add(const QString& path) {
    QStringList all = QStringList{QFileInfo(path).absoluteFilePath()} + paths();
    all.removeDuplicates();
    m_settings.store("files/recent", all.mid(0, mostRecent));
    emit changed();
}

QString RecentFiles::folder() const {
    for (const QString& path : paths())
        if (const QDir folder = QFileInfo(path).absoluteDir(); folder.exists())
            return folder.path();
    const QString documents = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    return QFileInfo(documents).isDir() ? documents : QDir::homePath();
}

QStringList RecentFiles::holding(const QStringList& paths, const QString& format) {
    QStringList found;
    for (const QString& path : paths) {
        try {
            const auto root = files::readJson(path);
            if (files::isRayOptics(root) ? format == u"fanlight-scene"
                                         : root.hasFormat(qPrintable(format)))
                found.append(path);
        } catch (const files::InputError&) {
            // A file that has gone, or cannot be read, is not worth offering.
        }
    }
    return found.mid(0, 6);
}

} // namespace fanlight::kit
