#include "app/platform/site_files.h"

#include "app/platform/browser/page.h"

#include <QFile>
#include <QPointer>

namespace fanlight::platform {

QString installedSiteFolder() {
    return {};
}

void readSiteFiles(const QStringList& names, QObject* context,
                   const std::function<void(const QByteArrayList&)>& done) {
    answerPage("siteFilesFetched", [context = QPointer(context), done](const QString& paths) {
        QByteArrayList contents;
        for (const QString& path : paths.split(u'\n', Qt::SkipEmptyParts)) {
            QFile file(path);
            contents.append(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray());
            file.remove();
        }
        if (context)
            done(contents);
        return QJsonValue();
    });
    askPage("fetchSiteFiles", QJsonArray::fromStringList(names));
}

QByteArray packedFile(const QString& name) {
    return QByteArray::fromBase64(askPage("packedFile", {name}).toString().toLatin1());
}

} // namespace fanlight::platform
