#pragma once

#include "model/scene/document.h"

namespace fanlight::scene {

/// Beside a camera's photograph: its lenses' focal length and f-number, and where the rays from
/// three points land, in three colours and to one scale.
void drawSpotDiagrams(const Canvas& canvas, const Document& document, int camera,
                      const Box& photograph);

} // namespace fanlight::scene
