#pragma once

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
    using QObject::QObject;

    [[nodiscard]] static QString versions();
    [[nodiscard]] static QString licence();
};

} // namespace fanlight::shell
