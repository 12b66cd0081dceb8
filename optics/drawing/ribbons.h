#pragma once

#include "optics/drawing/strokes.h"

namespace fanlight::optics {

/// Adds a dense lamp of one wavelength as the light between its rays, wherever neighbours have
/// met the same bodies. Elsewhere they stay lines.
void addRibbons(const Geometry& geometry, const Lamp& lamp, const Limits& limits, Strokes& out,
                double pixel);

} // namespace fanlight::optics
