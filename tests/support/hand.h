#pragma once

#include "model/questions/drawing/drawing_check.h"
#include "optics/random.h"

namespace fanlight::tests {

/// Draws as a pupil does. Each point is out by 0.3% of the picture's width, which is three pixels
/// on a laptop, and the last leg is also turned by 0.6°. Both are standard deviations.
struct Hand {
    optics::Random& random;
    double width;

    [[nodiscard]] double bell() const {
        return random.between(-1, 1) + random.between(-1, 1) + random.between(-1, 1);
    }
    [[nodiscard]] optics::Vec2 point(optics::Vec2 meant) const {
        const double across = bell();
        return meant + optics::Vec2{across, bell()} * (0.003 * width);
    }
    [[nodiscard]] optics::Line line(const optics::Line& meant) const {
        return {point(meant.from), point(meant.to)};
    }
    [[nodiscard]] questions::Polyline ray(questions::Polyline meant) const {
        const optics::Vec2 corner = meant[meant.size() - 2];
        meant.back() =
            corner + questions::turned(meant.back() - corner, optics::radians(0.6 * bell()));
        for (optics::Vec2& each : meant)
            each = point(each);
        return meant;
    }
};

} // namespace fanlight::tests
