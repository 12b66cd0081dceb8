#pragma once

#include "app/ui/painting/colours.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace fanlight::ui {

/// Gives the QML theme the colours that painted figures use, so that the two cannot drift apart.
class Inks : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(QColor well READ well CONSTANT)
    Q_PROPERTY(QColor rule READ rule CONSTANT)

public:
    using QObject::QObject;

    [[nodiscard]] static QColor well() { return wellColour; }
    [[nodiscard]] static QColor rule() { return ruleColour; }
    Q_INVOKABLE [[nodiscard]] static QColor of(const QString& role) {
        return colourOf(roleNamed(role).value_or(chapters::Role::Text));
    }
};

} // namespace fanlight::ui
