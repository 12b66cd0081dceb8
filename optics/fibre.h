#pragma once

#include "optics/refraction.h"

namespace fanlight::optics {

/// In metres a second.
inline constexpr double speedOfLight = 299'792'458;

/// A step-index fibre, for rays that cross its axis. It guides nothing unless the core is
/// the denser.
struct Fibre {
    double core = 1;
    double cladding = 1;
    double outside = 1; ///< The index of what its end is in.

    /// The sine of the steepest ray from the air that it guides. Above 1, it guides them all.
    [[nodiscard]] double numericalAperture() const {
        return std::sqrt(std::max(0.0, core * core - cladding * cladding));
    }
    [[nodiscard]] Radians acceptance() const {
        return angleWithSine(std::min(1.0, numericalAperture() / outside));
    }
    /// How many seconds a ray at this angle to the axis falls behind one along it, in each metre.
    [[nodiscard]] double lagAt(Radians slope) const {
        return core / speedOfLight * (1 / directionAt(slope).x - 1);
    }
    /// The lag of the steepest guided ray. As in a textbook, it need not be able to enter the end.
    [[nodiscard]] double pulseSpread() const {
        return lagAt(angleWithSine(numericalAperture() / core));
    }
};

} // namespace fanlight::optics
