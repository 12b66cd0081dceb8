#pragma once

#include "optics/colour.h"

#include <vector>

namespace fanlight::optics {

/// Linear light, by rows from the bottom.
struct Bitmap {
    int columns = 0;
    int rows = 0;
    std::vector<Rgb> pixels = std::vector<Rgb>(static_cast<std::size_t>(columns) * rows);

    [[nodiscard]] Rgb& at(int column, int row) { return pixels[row * columns + column]; }
    [[nodiscard]] Rgb at(int column, int row) const { return pixels[row * columns + column]; }
    friend bool operator==(const Bitmap&, const Bitmap&) = default;
};

} // namespace fanlight::optics
