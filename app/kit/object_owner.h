#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace fanlight::kit {

/// Deletes, as it goes, the objects that it was given.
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
