#pragma once

#include "model/scene/images/conjugates.h"

// The rays that are drawn from an object. Each is really traced, through whatever is in its way.
namespace fanlight::scene {

/// The principal rays, and those that enter an eye, with dashes back to virtual images. They have
/// the normals and the angles that `display` asks for. Unless they are `fromEverySource`, a point
/// has none, and an object has those that it asks for.
void drawConstructionRays(const Canvas& canvas, const Imaging& imaging, const Display& display,
                          bool fromEverySource = false);
/// Just the first `count` principal rays of the main image, even one that misses.
void drawPrincipalRays(const Canvas& canvas, const Imaging& imaging, int count);

/// Lamps at the objects' tips, which stand in for the objects in a picture of the light.
[[nodiscard]] std::vector<optics::Lamp> listDrawnLamps(const Imaging& imaging, bool inked,
                                                       double pixel);

} // namespace fanlight::scene
