#pragma once

#include "app/render/viewport.h"
#include "optics/drawing/picture.h"

// Pictures that zoom freely, brought to the scale that the look was designed at.
namespace fanlight::render {

[[nodiscard]] optics::Box inLookUnits(const optics::Picture& picture);

/// Rescales the strokes, stops them widening, and keeps what can be drawn promptly.
/// The viewport is in the look's units.
void fitToZoom(optics::Strokes& strokes, double zoomUnit, const Viewport& viewport);

} // namespace fanlight::render
