#pragma once

#include "optics/colour.h"
#include "optics/diffraction.h"
#include "optics/hole_mask.h"
#include "optics/shared.h"

#include <optional>

// The pattern of a hole in two dimensions, by Fresnel's integral, at any distance and through any
// lenses. Rows run along the bench's plane, and columns across the page.
namespace fanlight::optics::phase {

/// One wavelength on its way from a hole to a line.
struct HoleLight {
    Shared<HoleMask> mask;
    double size = 1;             ///< Of the mask's side.
    std::optional<Opening> beam; ///< A round beam's diameter, from the hole's middle.
    double wavelength = 1;
    double magnification = 1; ///< Of the shadow that rays would cast.
    double distance = 1;      ///< The B of the ray matrix. In air, it is how far the light goes.
    double place = 0;         ///< Of the pattern's middle on the line.
    double stretch = 1;       ///< Along the line. It is negative if the pattern is reversed.
    bool isForward = true;
    double power = 1;
    Rgb colour;

    /// Whether its pattern has all but reached the shape that it has at any greater distance.
    [[nodiscard]] bool isFar() const {
        return std::abs(magnification) * size * size < wavelength * std::abs(distance);
    }
    /// The width that holds the shadow and this many of the rings round it.
    [[nodiscard]] double widthWith(double rings) const;
};

inline constexpr int patternCells = 160;

/// The irradiance over that on the hole, in a square of this width, row by row.
[[nodiscard]] std::vector<double> patternOf(const HoleLight& light, double width);
/// The same along the line through its middle, in `count` steps.
[[nodiscard]] std::vector<double> sectionOf(const HoleLight& light, double width, int count);

} // namespace fanlight::optics::phase
