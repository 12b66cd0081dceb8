#include "app/platform/site_files.h"

#include "model/text/words.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>

namespace fanlight::platform {

QString installedSiteFolder() {
    const QDir program(QCoreApplication::applicationDirPath());
    for (const QString& folder : {u"web"_s, u"../share/fanlight/web"_s})
        if (program.exists(folder + u"/index.html"_s))
            return QDir::cleanPath(program.filePath(folder));
    return {};
}

void readSiteFiles(const QStringList& names, QObject*,
                   const std::function<void(const QByteArrayList&)>& done) {
    const auto read = [site = installedSiteFolder()](const QString& name) {
        QFile file(site + u'/' + name);
        return !site.isEmpty() && file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    };
    static const QRegularExpression folder(u"app-[0-9a-f]+"_s);
    const QString app = folder.match(QString::fromUtf8(read(u"index.html"_s))).captured();
    QByteArrayList contents;
    for (const QString& name : names)
        contents.append(read(name.startsWith(u"app/") ? app + name.mid(3) : name));
    done(contents.contains(QByteArray()) ? QByteArrayList() : contents);
}

QByteArray packedFile(const QString&) {
    return {};
}

} // namespace fanlight::platform
