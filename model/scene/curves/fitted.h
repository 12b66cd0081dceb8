#pragma once

#include "model/scene/placement.h"
#include "optics/curve_fitting.h"

namespace fanlight::scene {

/// A curve in its own frame, ready to be placed.
struct Fitted {
    /// `cost` is the work of finding one point.
    Fitted(std::span<const optics::CurvePiece> pieces, optics::FitOptions options, double cost);

    std::optional<optics::Outline> outline; ///< It is empty if the curve is too intricate.
    double work = 0;

    /// A curve that has a fault is only a point.
    [[nodiscard]] Shape placed(const Pose& pose, double scale) const;
    [[nodiscard]] std::optional<Fault> fault(const Pose& pose, double scale) const;
};

/// The runs of a placed curve that have no gaps in them.
[[nodiscard]] std::vector<optics::Outline> splitIntoStrands(const Shape& shape);

} // namespace fanlight::scene
