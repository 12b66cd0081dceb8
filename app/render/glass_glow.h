#pragma once

#include "optics/drawing/strokes.h"

namespace fanlight::render {

/// Soft, wide lines along the light that is inside glass, as if the glass scattered a little.
[[nodiscard]] std::vector<optics::BeamLine> glassGlowOf(const optics::Strokes& strokes);

} // namespace fanlight::render
