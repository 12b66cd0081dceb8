#pragma once

#include "optics/bitmap.h"
#include "optics/solid/rays.h"

namespace fanlight::optics::solid {

/// The mean of at least two passes, with each pixel blended with those of its neighbours that
/// differ from it by no more than chance would explain. It blends less as the passes come to agree,
/// so true edges and fringes stay.
[[nodiscard]] Bitmap withoutGrain(std::span<const PixelSum> sums, int columns, int passes);

} // namespace fanlight::optics::solid
