#pragma once

#include "model/scene/images/conjugates.h"

namespace fanlight::scene {

/// The axes, foci and principal planes, which lie under the rays.
void drawAxes(const Canvas& canvas, const Imaging& imaging);
/// The images and their names. Where there is just one, it has its distances and its magnification.
void drawImages(const Canvas& canvas, const Imaging& imaging);
/// What `drawImages` leaves out where there are several: the distances at the selected parts.
void drawWorking(const Canvas& canvas, const Imaging& imaging, const Selection& selection);
/// The foci and, of a thick lens or a group, the principal planes out to `reach` from the axis.
void drawCardinalPoints(const Canvas& canvas, const optics::CardinalPoints& points, double reach);

} // namespace fanlight::scene
