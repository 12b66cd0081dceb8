#pragma once

#include "model/scene/images/imaging.h"
#include "model/scene/measurement.h"

// The small pictures beside screens, eyes and cameras.
namespace fanlight::scene {

/// It leaves out the screens among the parts in `drawnAlready`.
void drawInsets(const Canvas& canvas, const Imaging& imaging, const TracedLight* lamps,
                std::span<const int> drawnAlready);

} // namespace fanlight::scene
