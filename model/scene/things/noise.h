#pragma once

#include "optics/random.h"
#include "optics/vec2.h"

namespace fanlight::scene {

/// A smooth, random field from about −1 to 1, with a bump in each unit and finer ones on top.
[[nodiscard]] inline double mottleAt(optics::Vec2 point, int octaves = 3) {
    const auto corner = [](double x, double y) {
        return optics::Random(
                   static_cast<std::uint64_t>(static_cast<std::int64_t>(x * 7919 + y * 104729)))
            .between(-1, 1);
    };
    const auto eased = [](double share) { return share * share * (3 - 2 * share); };
    double sum = 0;
    for (int octave = 0; octave < octaves; ++octave) {
        const double x = std::floor(point.x);
        const double y = std::floor(point.y);
        const double across = eased(point.x - x);
        sum += optics::mix(optics::mix(corner(x, y), corner(x + 1, y), across),
                           optics::mix(corner(x, y + 1), corner(x + 1, y + 1), across),
                           eased(point.y - y)) *
               0.7 / (1 << octave);
        point = rotated(point, {1.6, 1.2});
    }
    return sum;
}

/// 0 below `low` and 1 above `high`, with a smooth rise between.
[[nodiscard]] inline double riseAt(double value, double low, double high) {
    const double share = std::clamp((value - low) / (high - low), 0.0, 1.0);
    return share * share * (3 - 2 * share);
}

} // namespace fanlight::scene
