#pragma once

#include "model/scene/document.h"

namespace fanlight::scene {

/// Hatches the side of each mirror that the rays in the diagram leave dark. A mirror reflects on
/// both sides, so one that is lit from both, or from neither, has no back.
void drawMirrorBacks(const Canvas& canvas, const Document& document);

} // namespace fanlight::scene
