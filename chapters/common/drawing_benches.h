#pragma once

#include "chapters/content.h"

// What the drawing exercises are built from. Lengths are centimetres, and angles are degrees.
namespace fanlight::chapters {

using Parts = std::vector<scene::Element>;

inline constexpr questions::Wanted onlyRays{false, false, false};
inline constexpr questions::Wanted withNormals{true, false, false};
inline constexpr questions::Wanted withImage{false, true, true};

/// A lamp whose ray runs at `heading`, and reaches `target` after `reach`.
[[nodiscard]] scene::Laser rayOnto(Vec2 target, double heading, double reach = 7);
/// Two lamps at `x`, whose rays run along the x axis at `height` to each side of it.
[[nodiscard]] Parts parallelRays(double x, double height);
[[nodiscard]] scene::Object arrowAt(double x, double height);
[[nodiscard]] scene::Mirror mirrorBetween(Vec2 from, Vec2 to);
[[nodiscard]] scene::Material materialOf(double index);
[[nodiscard]] scene::Label captionAt(Vec2 at, const QString& text);

/// The parts are turned about the origin by `tilt`, and the view is centred on it.
[[nodiscard]] scene::Document tiltedBench(Parts parts, double tilt = 0);
/// A bench along the x axis.
[[nodiscard]] scene::Document axialBench(double left, double right, Parts parts,
                                         const Parts& more = {});

/// An angle of incidence that differs plainly from its angle to the surface.
[[nodiscard]] double pickIncidence(Random& random);
/// Such as "sin r = sin 40° ÷ 1.50, so r = 25°". `from` or `to` is the air's 1.
[[nodiscard]] QString workRefraction(double incidence, double from, double to);
[[nodiscard]] double refractedDegrees(double incidence, double from, double to);
[[nodiscard]] QString workCriticalAngle(double index);

} // namespace fanlight::chapters
