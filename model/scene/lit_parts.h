#pragma once

#include "model/scene/measurement.h"

// Parts whose look depends on the light that reaches them.
namespace fanlight::scene {

/// The colour of a matt body, if the light on it is taken to be of full strength.
[[nodiscard]] optics::Rgb colourScatteredBy(const TracedLight& light, int body);

/// Fills the matt parts with their colours, and gives each polarisation probe its ellipse.
void drawLitParts(const Canvas& canvas, const Document& document, const TracedLight& light);

} // namespace fanlight::scene
