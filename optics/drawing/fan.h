#pragma once

#include "optics/drawing/sheet.h"

namespace fanlight::optics {

/// Adds a laser's light as continuous fans. It starts from `laser.rays` wavelengths and traces
/// more, under a budget, wherever neighbours part ways. One wavelength has no fan, and is lines.
void addFans(const Geometry& geometry, const Laser& laser, const Limits& limits,
             const SheetDetail& detail, Strokes& out);

/// Each of a white lamp's rays is a fan of its own, from `lamp.colours` wavelengths.
void addFans(const Geometry& geometry, const Lamp& lamp, const Limits& limits,
             const SheetDetail& detail, Strokes& out);

} // namespace fanlight::optics
