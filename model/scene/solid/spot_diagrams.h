#pragma once

#include "model/scene/document.h"

namespace fanlight::scene {

/// Against the height of the photograph.
inline constexpr double spotColumnWidth = 0.36;

/// To the left of a camera's photograph: its lenses' focal length and f-number, and where the rays
/// from three points land, in three colours and to one scale.
void drawSpotDiagrams(const Canvas& canvas, const Document& document, int camera,
                      const Box& photograph);

} // namespace fanlight::scene
