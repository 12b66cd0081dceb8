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

void drawAngleMarks(const Canvas& canvas, const Document& document, const optics::Scene& scene);

} // namespace fanlight::scene
