#include "optics/clicks.h"

#include "optics/random.h"

namespace fanlight::optics {

std::vector<Click> clicksOn(const Bitmap& light, int count, std::uint64_t seed, bool isOneColour) {
    std::vector<double> totals;
    totals.reserve(light.pixels.size());
    double total = 0;
    for (const Rgb pixel : light.pixels)
        totals.push_back(total += std::max(0.0, pixel.r + pixel.g + pixel.b));
    Random random(seed);
    std::vector<Click> clicks;
    for (int i = 0; i < count && total > 0; ++i) {
        const auto cell = static_cast<int>(
            std::upper_bound(totals.begin(), totals.end() - 1, random.between(0, total)) -
            totals.begin());
        const int row = cell / light.columns;
        const Rgb own = light.pixels[cell];
        const Vec2 place{(cell % light.columns + random.between(0, 1)) / light.columns,
                         (row + random.between(0, 1)) / light.rows};
        const double pick = random.between(0, own.r + own.g + own.b);
        clicks.push_back({place, isOneColour            ? own * (1 / own.largest())
                                 : pick < own.r         ? Rgb{1, 0.05, 0.05}
                                 : pick < own.r + own.g ? Rgb{0.05, 1, 0.05}
                                                        : Rgb{0.1, 0.2, 1}});
    }
    return clicks;
}

} // namespace fanlight::optics
