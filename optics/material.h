#pragma once

#include <array>
#include <span>
#include <string_view>
#include <variant>

namespace fanlight::optics {

/// n = a + b·(1/λ² − 1/0.5893²) with λ in µm, so `a` is the index at the sodium D line.
struct Cauchy {
    double a = 1;
    double b = 0;
    friend bool operator==(const Cauchy&, const Cauchy&) = default;
};

/// n² = 1 + Σ b·λ²/(λ² − c) with λ in µm. Unused terms are zero.
struct Sellmeier {
    struct Term {
        double b = 0;
        double c = 0;
        friend bool operator==(const Term&, const Term&) = default;
    };
    std::array<Term, 4> terms;
    /// The index is held beyond these wavelengths, since a fit has poles not far outside them.
    double shortest = 300;
    double longest = 2300;
    friend bool operator==(const Sellmeier&, const Sellmeier&) = default;
};

/// The default is air.
struct Material {
    std::variant<Cauchy, Sellmeier> dispersion;
    double absorption = 0; ///< Per unit of length.

    [[nodiscard]] double indexAt(double wavelength) const;

    /// Small when the material spreads colours widely; infinite when it does not spread them.
    [[nodiscard]] double abbeNumber() const;
    friend bool operator==(const Material&, const Material&) = default;
};

struct NamedMaterial {
    std::string_view name;
    Material material;
    double shortestMeasured = 0; ///< In nanometres.
    double longestMeasured = 0;
};

/// The few that are offered by name.
[[nodiscard]] std::span<const NamedMaterial> realMaterials();
/// One of those, or any of Schott's glasses, by the name that a file gives it. Otherwise null.
[[nodiscard]] const NamedMaterial* findMaterial(std::string_view name);

/// The share of the power that is left after `distance` in a medium.
[[nodiscard]] double transmittance(double absorption, double distance);

} // namespace fanlight::optics
