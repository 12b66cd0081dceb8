#pragma once

#include "optics/vec2.h"

#include <functional>
#include <vector>

namespace fanlight::optics {

/// What a square plate passes, as seen along the beam. Rows run along the bench's plane.
struct HoleMask {
    static constexpr int cells = 160;

    /// `passes` is asked at points from −½ to ½, with y along the bench's plane.
    explicit HoleMask(const std::function<double(Vec2)>& passes, double finest = 1);

    std::vector<float> amplitudes;
    double detail; ///< The size of what gives its pattern, as a share of its side.

    [[nodiscard]] double at(int column, int row) const { return amplitudes[row * cells + column]; }
    friend bool operator==(const HoleMask&, const HoleMask&) = default;
};

} // namespace fanlight::optics
