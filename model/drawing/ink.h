#pragma once

#include "model/text/words.h"
#include "optics/colour.h"

#include <cstdint>
#include <optional>

namespace fanlight::model {

/// What a mark means. The theme picks its colour, and the text colours its terms the same way.
enum class Role : std::uint8_t {
    Text,
    Muted,
    Accent,
    Incident,
    Reflected,
    Refracted,
    Glass,
    S,
    P,
    Red,
    Green,
    Blue,
    Own,
    Enemy,
    Loss,
    Wall,  ///< What stops light.
    Paper, ///< What the figure is drawn on.
};

/// A colour: either a role in the theme, or the actual colour of some light.
struct Ink {
    Ink(Role role = Role::Text) : role(role) {}
    Ink(optics::Rgb light) : light(light) {}

    Role role = Role::Text;
    std::optional<optics::Rgb> light; ///< Linear, from 0 to 1.
};

struct Style {
    Ink ink;
    double width = 2; ///< In pixels at normal size. Zero for no outline.
    double opacity = 1;
    double fill = 0; ///< The opacity of the inside. Above zero, the path is closed.
    bool dashed = false;
    bool arrow = false;
};

/// A wavelength's display colour, scaled to fit a screen. It darkens at both ends of the band.
[[nodiscard]] inline optics::Rgb swatchOf(double wavelength) {
    const optics::Rgb colour = optics::displayColour(wavelength);
    return colour * (1 / std::max(1.6, colour.largest()));
}

/// The same hue at full strength, for thin lines that must stay visible.
[[nodiscard]] inline optics::Rgb hueOf(double wavelength) {
    const optics::Rgb colour = optics::isVisible(wavelength)
                                   ? optics::displayColour(std::clamp(wavelength, 415.0, 655.0))
                                   : optics::sourceColour(wavelength);
    return mix(colour * (1 / colour.largest()), optics::white, 0.04);
}

} // namespace fanlight::model
