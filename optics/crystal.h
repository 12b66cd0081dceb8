#pragma once

#include "optics/random.h"
#include "optics/scene.h"

namespace fanlight::optics {

/// The range of the arena's glass.
inline constexpr Cauchy weakestCrystal{1.34, 0.045};
inline constexpr Cauchy strongestCrystal{1.44, 0.075};
inline constexpr double crystalAbsorption = 0.55;

/// Five to eight faces, anticlockwise, with each vertex 60% to 100% of `size` from `centre`.
[[nodiscard]] Polygon randomCrystalOutline(Random& random, Vec2 centre, double size);
[[nodiscard]] Material randomCrystalMaterial(Random& random);

} // namespace fanlight::optics
