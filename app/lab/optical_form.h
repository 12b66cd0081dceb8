#pragma once

#include "app/lab/document.h"
#include "optics/detector.h"

// Parts as the tracer takes them.
namespace fanlight::lab {

/// Of a source or a label, this is only its line or its point. A half-plane's covers `within`.
[[nodiscard]] optics::Shape shapeOf(const Part& part, const Box& within = {});
[[nodiscard]] optics::Material materialOf(const Part& glass);
[[nodiscard]] optics::Detector detectorOf(const Part& detector);
/// Of a lamp or a laser. A laser's ignores its waist.
[[nodiscard]] optics::Lamp lampOf(const Part& source);
/// An aperture's two blades, each from its outer end to the gap.
[[nodiscard]] std::array<optics::Line, 2> bladesOf(const Part& aperture);

/// How far a lens's face stands out beyond its rim. `face` is Field::Front or Field::Back.
[[nodiscard]] double sagOf(const Part& lens, Field face);
/// For rays near the axis at the sodium D line, in air. Empty for other parts, and flat ones.
[[nodiscard]] std::optional<double> focalLengthOf(const Part& part);
[[nodiscard]] std::vector<Vec2> fociOf(const Part& part);

/// The box round all of a scene's parts.
[[nodiscard]] Box extentOf(const Document& document);
/// What to show first: its saved view, or its bounds, or all its parts.
[[nodiscard]] Box framingOf(const Document& document);

/// Space without end becomes the bounds that `openSpaceOf` gives.
[[nodiscard]] optics::Scene sceneOf(const Document& document, const std::optional<Box>& seen = {});

} // namespace fanlight::lab
