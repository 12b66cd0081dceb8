#include "app/shell/about.h"

#include "model/files/storage.h"

#include <QCoreApplication>

namespace fanlight::shell {

QString About::versions() {
    return tr("Version %1, running on Qt %2")
        .arg(QCoreApplication::applicationVersion(), QString::fromLatin1(qVersion()));
}

QString About::licence() {
    return QString::fromUtf8(files::readFile(u":/LICENSE"_s));
}

} // namespace fanlight::shell
