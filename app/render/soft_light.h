#pragma once

#include "app/render/frame.h"

namespace fanlight::render {

/// Moves into the frame's soft lists the strokes that look the same at half resolution, because
/// they are wide or faint. `tolerance` is as in `Quality`.
void packSoftLight(optics::Strokes& strokes, double tolerance, Frame& frame);

} // namespace fanlight::render
