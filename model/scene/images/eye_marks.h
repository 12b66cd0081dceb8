#pragma once

#include "model/scene/images/imaging.h"

namespace fanlight::scene {

/// Marks where the rays meet in an eye that cannot focus them on its retina. If the eye is drawn
/// too small for that to be seen, it is drawn again, enlarged.
void drawPoorFocus(const Canvas& canvas, const Imaging& imaging, const Sighting& sighting);

} // namespace fanlight::scene
