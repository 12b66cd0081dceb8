#pragma once

#include <algorithm>
#include <array>
#include <cmath>

namespace fanlight::optics::solid {

/// The section of a face: a conic, with further even powers of the height.
struct Profile {
    double curvature = 0; ///< Positive if the face falls back along its axis.
    double conic = 0;
    std::array<double, 8> terms{}; ///< Of the second, fourth and so on to the sixteenth power.

    [[nodiscard]] bool isConic() const { return terms == std::array<double, 8>{}; }
    [[nodiscard]] bool isFlat() const { return curvature == 0 && isConic(); }
    /// Whether the conic reaches this height before it curves back.
    [[nodiscard]] bool reaches(double height) const {
        return (1 + conic) * curvature * curvature * height * height <= 1 + 1e-12;
    }
    /// How far the face lies along its axis from its vertex.
    [[nodiscard]] double sagAt(double height) const {
        const double square = height * height;
        double powers = 0;
        for (auto term = terms.rbegin(); term != terms.rend(); ++term)
            powers = (powers + *term) * square;
        const double root =
            std::sqrt(std::max(0.0, 1 - (1 + conic) * curvature * curvature * square));
        return curvature * square / (1 + root) + powers;
    }
    /// The same face, with its axis pointing the other way.
    [[nodiscard]] Profile reversed() const {
        Profile other{-curvature, conic};
        std::ranges::transform(terms, other.terms.begin(), [](double term) { return -term; });
        return other;
    }
    friend bool operator==(const Profile&, const Profile&) = default;
};

} // namespace fanlight::optics::solid
