#pragma once

#include "app/platform/abilities.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace fanlight::kit {

/// platform::Abilities, for QML.
class Abilities : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(bool namesFiles READ namesFiles CONSTANT)
    Q_PROPERTY(bool ownsKeys READ ownsKeys CONSTANT)
    Q_PROPERTY(bool touchScreen READ hasTouchScreen CONSTANT)

public:
    [[nodiscard]] bool namesFiles() const { return m_here.namesFiles; }
    [[nodiscard]] bool ownsKeys() const { return m_here.ownsKeys; }
    [[nodiscard]] bool hasTouchScreen() const { return m_here.touchScreen; }

private:
    platform::Abilities m_here = platform::abilities();
};

} // namespace fanlight::kit
