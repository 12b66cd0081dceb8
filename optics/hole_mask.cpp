#include "optics/hole_mask.h"

namespace fanlight::optics {

HoleMask::HoleMask(const std::function<double(Vec2)>& passes, double finest) : detail(finest) {
    constexpr int samples = 3;
    std::vector<double> means;
    const auto placeOf = [](int cell, int sample) {
        return (cell + (sample + 0.5) / samples) / cells - 0.5;
    };
    for (int row = 0; row < cells; ++row) {
        for (int column = 0; column < cells; ++column) {
            double sum = 0;
            for (int i = 0; i < samples * samples; ++i)
                sum += passes({placeOf(column, i % samples), placeOf(row, i / samples)});
            means.push_back(sum / (samples * samples));
        }
    }
    // A mean over a cell blurs each edge, and would weaken its fringes. This undoes most of that.
    const auto meanAt = [&](int column, int row) {
        return std::min(column, row) < 0 || std::max(column, row) >= cells
                   ? 0
                   : means[row * cells + column];
    };
    for (int row = 0; row < cells; ++row)
        for (int column = 0; column < cells; ++column)
            amplitudes.push_back(
                static_cast<float>(meanAt(column, row) * (1 + 4.0 / 24) -
                                   (meanAt(column - 1, row) + meanAt(column + 1, row) +
                                    meanAt(column, row - 1) + meanAt(column, row + 1)) /
                                       24));
}

} // namespace fanlight::optics
