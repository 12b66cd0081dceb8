#pragma once

#include "model/scene/element_base.h"

namespace fanlight::scene {

/// The share of each wavelength that something reflects or lets through.
struct Pigment {
    enum class Name : std::uint8_t { White, Red, Yellow, Green, Cyan, Blue, Magenta, Black, Own };
    Name name = Name::White;
    std::vector<Vec2> table; ///< Wavelengths and shares, for Name::Own.

    /// A file has either a name or a table. `white` is what the inspector calls no colour.
    void describe(Fields& fields, const char* key, const QString& label, const QString& white);
    [[nodiscard]] bool isWhite() const { return name == Name::White; }
    [[nodiscard]] optics::Spectrum spectrum() const;
    /// Its colour in white light, at full strength.
    [[nodiscard]] optics::Rgb hue() const;
    bool operator==(const Pigment&) const = default;
};

} // namespace fanlight::scene
