#pragma once

#include "optics/refraction.h"

namespace fanlight::optics {

/// In metres a second.
inline constexpr double speedOfLight = 299'792'458;

/// A step-index fibre in air, for rays that cross its axis. It guides nothing unless the core is
/// the denser.
struct Fibre {
    double core = 1;
    double cladding = 1;

    /// The sine of the steepest ray from the air that it guides. Above 1, it guides them all.
    [[nodiscard]] double numericalAperture() const {
        return std::sqrt(std::max(0.0, core * core - cladding * cladding));
    }
    [[nodiscard]] Radians acceptance() const {
        return angleWithSine(std::min(1.0, numericalAperture()));
    }
    /// How many seconds a ray at this angle to the axis falls behind one along it, in each metre.
    [[nodiscard]] double lagAt(Radians slope) const {
        return core / speedOfLight * (1 / directionAt(slope).x - 1);
    }
    /// The lag of the steepest guided ray.
    [[nodiscard]] double pulseSpread() const {
        return lagAt(angleWithSine(std::min(1.0, numericalAperture()) / core));
    }
};

} // namespace fanlight::optics
