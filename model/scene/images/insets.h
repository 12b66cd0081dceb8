#pragma once

#include "model/scene/images/imaging.h"
#include "model/scene/measurement.h"

// The small pictures beside screens and eyes.
namespace fanlight::scene {

/// What falls on a screen or a retina, from 0 to 1. An eye's is turned the right way up, as its
/// owner sees it. `lamps` is the light of every source but the objects, if there are any.
[[nodiscard]] optics::Bitmap pictureOn(const Imaging& imaging, int part, const TracedLight* lamps);

/// It leaves out the screens among the parts in `drawnAlready`.
void drawInsets(const Canvas& canvas, const Imaging& imaging, const TracedLight* lamps,
                std::span<const int> drawnAlready);

} // namespace fanlight::scene
