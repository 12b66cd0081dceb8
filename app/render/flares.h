#pragma once

#include "optics/drawing/picture.h"

namespace fanlight::render {

/// Adds a flare wherever strong light lands, and sparks where it is absorbed.
void addFlares(const optics::Strokes& strokes, const optics::Look& look,
               std::vector<optics::Glow>& glows, std::vector<optics::BeamLine>& sparks);

} // namespace fanlight::render
