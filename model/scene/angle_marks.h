#pragma once

#include "model/scene/document.h"
#include "optics/imaging/imager.h"

// The angles that a source's central ray makes with the surfaces that it meets.
namespace fanlight::scene {

/// The ray takes the brighter way at each surface. White light is followed at 589 nm.
[[nodiscard]] std::vector<std::vector<optics::Segment>> traceCentralRays(const Document& document,
                                                                         optics::Imager& imager);

/// From the normal, of a ray that leaves the surface which `arriving` ends on.
[[nodiscard]] optics::Radians angleFromNormal(const optics::Geometry& geometry,
                                              const optics::Segment& arriving, Vec2 direction);

/// An arc from `base` to `way`, which both point away from `at`, and its size. `radius` is in
/// pixels.
void drawAngle(const Canvas& canvas, Vec2 at, Vec2 base, Vec2 way, const QString& name, Role role,
               double radius = 40);
/// The normal where a ray is turned and, if they are wanted, its angles. Returns whether the ray is
/// turned there, in view.
bool drawTurnMarks(const Canvas& canvas, const optics::Geometry& geometry,
                   const optics::Segment& in, const optics::Segment& out, bool withAngles);

void drawAngleMarks(const Canvas& canvas, const Document& document, const optics::Scene& scene);

} // namespace fanlight::scene
