#pragma once

#include "optics/vec2.h"

#include <numbers>

// Trigonometry from + − × ÷ and square root alone. The C library's differs in the last bit from
// one system to the next, and a duel must give the same bits on all of them.
namespace fanlight::optics {

using Radians = double;

inline constexpr double pi = std::numbers::pi;

constexpr Radians radians(double degrees) {
    return degrees / 180 * pi;
}
constexpr double degrees(Radians angle) {
    return angle / pi * 180;
}

/// The unit vector (cos, sin).
[[nodiscard]] Vec2 directionAt(Radians angle);

/// The angle from +x, in (−π, π]. Zero for the zero vector.
[[nodiscard]] Radians angleOf(Vec2 direction);

/// The same direction, in [−π, π).
[[nodiscard]] Radians wrapped(Radians angle);

/// The angle in [−π/2, π/2] that has this sine.
[[nodiscard]] Radians angleWithSine(double sine);

} // namespace fanlight::optics
