#pragma once

#include "optics/solid/rays.h"

namespace fanlight::optics::solid {

/// Where a sensor's light comes from. A pinhole is a millionth of all directions, so a few trial
/// rays find the openings that matter, and which part of each one is clear.
struct Aiming {
    Sensor sensor; ///< Turned to the side that it shows.
    std::vector<Aim> aims;
    /// The irradiance in the middle of the picture, if everything outside the first opening were
    /// white.
    double openness = 0;
};

/// The stage must be centred on the sensor. `aspect` is the picture's width over its height.
[[nodiscard]] Aiming aimFrom(const Stage& stage, const Sensor& sensor, double aspect);

} // namespace fanlight::optics::solid
