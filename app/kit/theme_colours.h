#pragma once

#include "app/kit/painting/colours.h"

#include <QtQml/qqmlregistration.h>

namespace fanlight::kit {

/// Gives the QML theme the colours that painted figures use, so that the two cannot drift apart.
class ThemeColours : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QColor page READ page NOTIFY changed)
    Q_PROPERTY(QColor card READ card NOTIFY changed)
    Q_PROPERTY(QColor raised READ raised NOTIFY changed)
    Q_PROPERTY(QColor hovered READ hovered NOTIFY changed)
    Q_PROPERTY(QColor rule READ rule NOTIFY changed)
    Q_PROPERTY(QColor prose READ prose NOTIFY changed)
    Q_PROPERTY(QColor accentText READ accentText NOTIFY changed)
    Q_PROPERTY(QColor text READ text NOTIFY changed)
    Q_PROPERTY(QColor muted READ muted NOTIFY changed)
    Q_PROPERTY(QColor accent READ accent NOTIFY changed)
    Q_PROPERTY(QColor warning READ warning NOTIFY changed)
    Q_PROPERTY(QColor shield READ shield NOTIFY changed)
    Q_PROPERTY(QColor success READ success NOTIFY changed)
    Q_PROPERTY(QColor well READ well NOTIFY changed)

public:
    explicit ThemeColours(QObject* parent = nullptr) : QObject(parent) {
        connect(ThemeSwitch::instance(), &ThemeSwitch::changed, this, &ThemeColours::changed);
    }

    [[nodiscard]] static QColor page() { return paletteOf(currentTheme()).page; }
    [[nodiscard]] static QColor card() { return paletteOf(currentTheme()).card; }
    [[nodiscard]] static QColor raised() { return paletteOf(currentTheme()).raised; }
    [[nodiscard]] static QColor hovered() { return paletteOf(currentTheme()).hovered; }
    [[nodiscard]] static QColor rule() { return paletteOf(currentTheme()).rule; }
    [[nodiscard]] static QColor prose() { return paletteOf(currentTheme()).prose; }
    [[nodiscard]] static QColor accentText() { return paletteOf(currentTheme()).accentText; }
    [[nodiscard]] static QColor text() { return colourOf(model::Role::Text); }
    [[nodiscard]] static QColor muted() { return colourOf(model::Role::Muted); }
    [[nodiscard]] static QColor accent() { return colourOf(model::Role::Accent); }
    [[nodiscard]] static QColor warning() { return colourOf(model::Role::Loss); }
    [[nodiscard]] static QColor shield() { return colourOf(model::Role::Blue); }
    [[nodiscard]] static QColor success() { return colourOf(model::Role::P); }
    [[nodiscard]] static QColor well() { return colourOf(model::Role::Paper); }

signals:
    void changed();
};

} // namespace fanlight::kit
