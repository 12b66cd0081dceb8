#pragma once

#include "app/ui/painting/colours.h"

#include <QVariantMap>
#include <QtQml/qqmlregistration.h>

namespace fanlight::ui {

/// Gives the QML theme the colours that painted figures use, so that the two cannot drift apart.
class Inks : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(QVariantMap colours READ colours NOTIFY changed)

public:
    explicit Inks(QObject* parent = nullptr) : QObject(parent) {
        connect(ThemeSwitch::instance(), &ThemeSwitch::changed, this, &Inks::changed);
    }

    [[nodiscard]] static QVariantMap colours() {
        const Palette& palette = paletteOf(currentTheme());
        QVariantMap all{{"page", QColor(palette.page)},
                        {"card", QColor(palette.card)},
                        {"raised", QColor(palette.raised)},
                        {"hovered", QColor(palette.hovered)},
                        {"rule", QColor(palette.rule)},
                        {"prose", QColor(palette.prose)},
                        {"accentText", QColor(palette.accentText)}};
        for (const QString role : {"text", "muted", "accent", "loss", "blue", "p", "paper"})
            all.insert(role, colourOf(roleNamed(role).value_or(chapters::Role::Text)));
        return all;
    }

signals:
    void changed();
};

} // namespace fanlight::ui
