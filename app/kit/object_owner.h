#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace fanlight::kit {

/// Becomes the parent of objects made in QML, so that they are deleted with it.
class ObjectOwner : public QObject {
    Q_OBJECT
    QML_ELEMENT

public:
    Q_INVOKABLE void adopt(QObject* object) {
        if (object != nullptr)
            object->setParent(this);
    }
};

} // namespace fanlight::kit
