#pragma once

#include "chapters/snell/face.h"

// What the figures of refraction share: a laser's glowing beam, and a textbook's marks on it.
namespace fanlight::chapters::ray_marks {

inline constexpr double redLaser = 635;

/// Its faces reflect only past the critical angle, so that a beginner has one ray to follow.
[[nodiscard]] scene::Glass plainGlass(const Shape& shape, double index);

/// The bench's light and parts, with an arrow on each leg of the light that is long enough.
[[nodiscard]] Diagram drawBeams(const scene::Document& bench, const Box& view);
/// Every leg of a diagram's light. A leg comes after the one that it follows from.
[[nodiscard]] std::vector<Segment> legsOf(const Diagram& diagram);

/// It runs from `at − reach` to `at + reach`.
void drawNormal(Diagram& diagram, Vec2 at, Vec2 reach, Fact fact);
/// Shades the angle between a normal and a ray, which both point away from `at`, and gives its
/// size.
void drawAngle(Diagram& diagram, Vec2 at, Vec2 normal, Vec2 ray, double radius, Role role,
               Fact fact);

/// The everyday name of a medium, or else its index.
[[nodiscard]] QString nameOfMedium(double index);

} // namespace fanlight::chapters::ray_marks
