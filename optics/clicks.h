#pragma once

#include "optics/bitmap.h"

namespace fanlight::optics {

/// Where one photon lands.
struct Click {
    Vec2 place; ///< As shares of the picture's width and height.
    Rgb colour;
};

/// Each photon lands at random, with a chance in proportion to the light. More of them from the
/// same seed begin with the same ones. In light of many colours, each is red, green or blue.
[[nodiscard]] std::vector<Click> clicksOn(const Bitmap& light, int count, std::uint64_t seed,
                                          bool isOneColour = true);

} // namespace fanlight::optics
