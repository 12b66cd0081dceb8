#pragma once

#include "chapters/figure/diagram.h"

// Shapes, lamps and ships that several figures draw.
namespace fanlight::chapters {

/// A crystal in the middle of the arena's range.
[[nodiscard]] optics::Material typicalCrystal();

/// Stands on its base, with its apex up and sides of length `side`. The origin is its centre.
[[nodiscard]] optics::Polygon prismOutline(optics::Radians apex, double side);

/// Bounds so far from any figure's view that light seems to go on for ever.
[[nodiscard]] optics::Bounds openSpace();

/// A diagram of a scene's light, with a lamp drawn for each laser that it already has.
[[nodiscard]] Diagram litDiagram(const optics::Scene& scene, const Box& view);

/// A laser's case, behind the point that its light comes from.
void drawLamp(Diagram& diagram, Vec2 mouth, optics::Radians angle, double size);

/// Adds a ship that stops light, to a lit diagram. Returns its body.
int addShip(Diagram& diagram, Vec2 centre, optics::Radians heading, Role role);

/// Adds the reader's own ship, firing. Returns its body.
int addShooter(Diagram& diagram, Vec2 centre, optics::Radians heading);

/// The geometry of a picture's scene together with its hulls.
[[nodiscard]] optics::Geometry geometryOf(const optics::Picture& picture);

} // namespace fanlight::chapters
