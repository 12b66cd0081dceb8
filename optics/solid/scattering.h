#pragma once

#include "optics/solid/world.h"

namespace fanlight::optics::solid {

/// One ray at a grating, a thin layer or a custom surface.
struct Incidence {
    Vec3 direction;
    Vec3 normal;      ///< On the side that it comes from.
    double along = 0; ///< Its place along the face's `across`.
    double wavelength = 0;
    double indexBefore = 1;
    double indexBeyond = 1;
};

struct Scattered {
    Vec3 direction;
    double share = 0;
};

/// Picks one of the rays that leave, by `chance` from 0 to 1, and gives it the power of them all.
[[nodiscard]] Scattered scatter(const Face& face, const Incidence& ray, double chance);

} // namespace fanlight::optics::solid
