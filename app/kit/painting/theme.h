#pragma once

#include "model/drawing/ink.h"

#include <QColor>
#include <QObject>

#include <array>

namespace fanlight::kit {

enum class Theme : std::uint8_t { Dark, Light, HighContrast };

struct Palette {
    QRgb page, card, raised, hovered, rule, prose, accentText;
    std::array<QRgb, static_cast<std::size_t>(model::Role::Paper) + 1> roles;
    double boldness = 1; ///< Scales every stroke.
};

[[nodiscard]] const Palette& paletteOf(Theme theme);
/// The theme to paint in.
[[nodiscard]] Theme currentTheme();

/// Changes the program's theme, and tells whatever shows colours.
class ThemeSwitch : public QObject {
    Q_OBJECT

public:
    static ThemeSwitch* instance();
    void choose(Theme theme);

signals:
    void changed();
};

/// Overrides the current theme within a scope, without emitting ThemeSwitch::changed.
class UsingTheme {
public:
    explicit UsingTheme(Theme theme);
    ~UsingTheme();
    Q_DISABLE_COPY_MOVE(UsingTheme)

private:
    Theme m_before;
};

/// WCAG's ratio, from 1 to 21.
[[nodiscard]] double contrastBetween(const QColor& a, const QColor& b);

} // namespace fanlight::kit
