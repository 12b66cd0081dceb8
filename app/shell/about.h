#pragma once

#include "model/files/storage.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace fanlight::shell {

/// What the About page says of this build.
class About : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString versions READ versions CONSTANT)
    Q_PROPERTY(QString licence READ licence CONSTANT)

public:
    [[nodiscard]] static QString versions() {
        return tr("Version %1, running on Qt %2")
            .arg(QCoreApplication::applicationVersion(), QString::fromLatin1(qVersion()));
    }
    [[nodiscard]] static QString licence() {
        return QString::fromUtf8(files::readFile(u":/LICENSE"_s));
    }
};

} // namespace fanlight::shell
