#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace fanlight::kit {

/// Becomes the parent of a Repeater's items, so that their bindings stop as soon as it starts to
/// go.
class ObjectOwner : public QObject {
    Q_OBJECT
    QML_ELEMENT

public:
    // The Repeater deletes them a moment later, and would leak if they had gone already.
    ~ObjectOwner() override {
        for (QObject* child : QObjectList(children()))
            child->setParent(nullptr);
    }

    Q_INVOKABLE void adopt(QObject* object) { object->setParent(this); }
};

} // namespace fanlight::kit
