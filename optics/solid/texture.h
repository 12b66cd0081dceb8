#pragma once

#include "optics/colour.h"

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

namespace fanlight::optics::solid {

/// A picture to wrap round a solid. Each cell packs the square roots of three channels in ten bits
/// each, so that one load fetches them. A cell below zero is a hole.
struct Texture {
    static constexpr int levels = 1023;
    static constexpr std::int32_t hole = -1;

    int columns = 1;
    int rows = 1;
    double brightest = 1;
    std::vector<std::int32_t> cells; ///< By rows from the bottom.

    [[nodiscard]] std::int32_t packed(Rgb colour) const;
};

using SharedTexture = std::shared_ptr<const Texture>;

/// `colourAt` is asked at points from −1 to 1 each way, and is empty where there is a hole.
[[nodiscard]] SharedTexture paintTexture(int columns, int rows, double brightest,
                                         const std::function<std::optional<Rgb>(Vec2)>& colourAt);

} // namespace fanlight::optics::solid
