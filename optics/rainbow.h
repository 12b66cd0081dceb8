#pragma once

#include "optics/angles.h"

// A ray through a round drop. `height` is how far from the centre it is aimed, in radii.
namespace fanlight::optics {

/// The angle between the ray that leaves and the way back to the sun.
[[nodiscard]] inline Radians angleFromShadow(double height, double index, int reflections) {
    const Radians in = angleWithSine(height);
    const Radians inside = angleWithSine(height / index);
    return std::abs(wrapped(pi - 2 * (in - inside) - reflections * (pi - 2 * inside)));
}

/// Descartes' ray: where that angle turns back, and the light piles up into a bow.
[[nodiscard]] inline double bowHeight(double index, int reflections) {
    return std::sqrt(1 - (index * index - 1) / (reflections * (reflections + 2)));
}

[[nodiscard]] inline Radians bowAngle(double index, int reflections) {
    return angleFromShadow(bowHeight(index, reflections), index, reflections);
}

} // namespace fanlight::optics
