#pragma once

#include "optics/drawing/picture.h"

#include <QObject>
#include <QSizeF>
#include <QtQml/qqmlregistration.h>

namespace fanlight::kit {

/// Anything that a LightView can show.
class PictureSource : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("An interface")

public:
    using QObject::QObject;

    /// Framed for a view of this size, at the interface's scale.
    [[nodiscard]] virtual optics::Picture picture(QSizeF size, double unit) const = 0;

signals:
    void changed();
};

} // namespace fanlight::kit
