#pragma once

#include "app/ui/painting/colours.h"

#include <QtQml/qqmlregistration.h>

namespace fanlight::ui {

/// Gives the QML theme the colours that painted figures use, so that the two cannot drift apart.
class Inks : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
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
    Q_PROPERTY(QColor loss READ loss NOTIFY changed)
    Q_PROPERTY(QColor blue READ blue NOTIFY changed)
    Q_PROPERTY(QColor p READ p NOTIFY changed)
    Q_PROPERTY(QColor paper READ paper NOTIFY changed)

public:
    explicit Inks(QObject* parent = nullptr) : QObject(parent) {
        connect(ThemeSwitch::instance(), &ThemeSwitch::changed, this, &Inks::changed);
    }

    [[nodiscard]] static QColor page() { return paletteOf(currentTheme()).page; }
    [[nodiscard]] static QColor card() { return paletteOf(currentTheme()).card; }
    [[nodiscard]] static QColor raised() { return paletteOf(currentTheme()).raised; }
    [[nodiscard]] static QColor hovered() { return paletteOf(currentTheme()).hovered; }
    [[nodiscard]] static QColor rule() { return paletteOf(currentTheme()).rule; }
    [[nodiscard]] static QColor prose() { return paletteOf(currentTheme()).prose; }
    [[nodiscard]] static QColor accentText() { return paletteOf(currentTheme()).accentText; }
    [[nodiscard]] static QColor text() { return colourOf(chapters::Role::Text); }
    [[nodiscard]] static QColor muted() { return colourOf(chapters::Role::Muted); }
    [[nodiscard]] static QColor accent() { return colourOf(chapters::Role::Accent); }
    [[nodiscard]] static QColor loss() { return colourOf(chapters::Role::Loss); }
    [[nodiscard]] static QColor blue() { return colourOf(chapters::Role::Blue); }
    [[nodiscard]] static QColor p() { return colourOf(chapters::Role::P); }
    [[nodiscard]] static QColor paper() { return colourOf(chapters::Role::Paper); }

signals:
    void changed();
};

} // namespace fanlight::ui
