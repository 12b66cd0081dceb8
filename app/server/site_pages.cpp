#include "app/server/site_pages.h"

#include "app/server/service.h"
#include "model/files/storage.h"

#include <QDirIterator>
#include <QMimeDatabase>

namespace fanlight::server {

SitePages::SitePages(const QString& folder) {
    m_pages[u"/health"_s] = {200, "application/json", R"({"ok":true})"};
    m_pages[u"/index.html"_s].body =
        server::tr("This server has no copy of Fanlight for browsers, so only the desktop "
                   "program can use it. scripts/web builds one.")
            .toUtf8();
    if (folder.isEmpty())
        return;
    for (QDirIterator each(folder, QDir::Files | QDir::NoSymLinks, QDirIterator::Subdirectories);
         each.hasNext();) {
        const QString file = each.next();
        const QString path = u'/' + QDir(folder).relativeFilePath(file);
        const QByteArray type =
            QMimeDatabase().mimeTypeForFile(file, QMimeDatabase::MatchExtension).name().toLatin1();
        m_pages[path] = {200,
                         type.startsWith("text/") ? QByteArray(type + "; charset=utf-8") : type,
                         {},
                         file,
                         path.startsWith(u"/app-")};
    }
    // This tells the program that its own site is a server.
    Page& front = m_pages[u"/index.html"_s];
    front.body =
        files::readFile(std::exchange(front.file, {})).replace("<html ", "<html data-server ");
}

Page SitePages::find(const QString& path) const {
    return m_pages.value(path.endsWith(u'/') ? path + u"index.html"_s : path,
                         {.status = 404, .body = "Not found"});
}

} // namespace fanlight::server
