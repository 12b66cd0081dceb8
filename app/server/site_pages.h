#pragma once

#include <QHash>
#include <QString>

namespace fanlight::server {

struct Page {
    int status = 200;
    QByteArray type = "text/plain; charset=utf-8";
    QByteArray body;
    QString file;         ///< If it is given, this file is sent in place of the body.
    bool isFixed = false; ///< Its address changes whenever it does.
};

/// What HTTP requests get. The site's files are listed once, and no other is ever opened.
class SitePages {
public:
    /// `folder` is empty where there is no browser build.
    explicit SitePages(const QString& folder);

    [[nodiscard]] Page find(const QString& path) const;

private:
    QHash<QString, Page> m_pages;
};

} // namespace fanlight::server
