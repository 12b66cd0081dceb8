#pragma once

#include "optics/waves/wave_medium.h"

namespace fanlight::optics {

/// Cuts each link that crosses a mirror or an absorber. The cells at its ends are then loaded so
/// that the wave which meets the wall there is reflected as it should be, or not at all.
void addWalls(const WaveSetup& setup, const Geometry& geometry, WaveMedium& medium);

} // namespace fanlight::optics
