#pragma once

#include "chapters/snell/face.h"

namespace fanlight::chapters {

/// Adds the crests of a wave to a ray's diagram, hugely enlarged. `phase` is in periods.
void drawWavefronts(Diagram& diagram, const RayAtFace& ray, double wavelength, double phase);

/// Speed, wavelength and frequency, before the face and after it. `wavelength` is in air.
[[nodiscard]] std::vector<Readout> waveReadouts(const RayAtFace& ray, double wavelength);

} // namespace fanlight::chapters
