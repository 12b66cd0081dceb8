#include "optics/solid/grain.h"

namespace fanlight::optics::solid {
namespace {

/// A mean colour, and the variance of that mean.
struct Estimate {
    float red = 0;
    float green = 0;
    float blue = 0;
    float variance = 0;
};

/// Each pixel with the eight that are `step` away.
std::vector<Estimate> blended(const std::vector<Estimate>& all, int columns, int step) {
    const int rows = static_cast<int>(all.size()) / columns;
    std::vector<Estimate> out = all;
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const Estimate own = all[row * columns + column];
            Estimate sum;
            float total = 0;
            for (int y = row < step ? row : row - step; y < std::min(rows, row + step + 1);
                 y += step) {
                for (int x = column < step ? column : column - step;
                     x < std::min(columns, column + step + 1); x += step) {
                    const Estimate& other = all[y * columns + x];
                    const Float3 gap{other.red - own.red, other.green - own.green,
                                     other.blue - own.blue};
                    const float surprise = (gap.x * gap.x + gap.y * gap.y + gap.z * gap.z) /
                                           (own.variance + other.variance + 1e-30F);
                    const float weight = std::max(0.0F, 1 - 0.2F * surprise);
                    sum = {sum.red + weight * other.red, sum.green + weight * other.green,
                           sum.blue + weight * other.blue,
                           sum.variance + weight * weight * other.variance};
                    total += weight;
                }
            }
            out[row * columns + column] = {sum.red / total, sum.green / total, sum.blue / total,
                                           sum.variance / (total * total)};
        }
    }
    return out;
}

} // namespace

Bitmap withoutGrain(std::span<const PixelSum> sums, int columns, int passes) {
    const auto count = static_cast<float>(passes);
    std::vector<Estimate> all;
    all.reserve(sums.size());
    for (const PixelSum& sum : sums) {
        const Float3 mean{sum.red / count, sum.green / count, sum.blue / count};
        const float spread =
            sum.squares / count - mean.x * mean.x - mean.y * mean.y - mean.z * mean.z;
        all.push_back({mean.x, mean.y, mean.z, std::max(0.0F, spread / (count - 1))});
    }
    for (const int step : {1, 2})
        all = blended(all, columns, step);
    Bitmap picture{columns, static_cast<int>(all.size()) / columns};
    std::ranges::transform(all, picture.pixels.begin(), [](const Estimate& it) {
        return Rgb{it.red, it.green, it.blue};
    });
    return picture;
}

} // namespace fanlight::optics::solid
