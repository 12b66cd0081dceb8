#pragma once

#include "optics/shapes.h"

#include <functional>
#include <span>

// Any curve as a chain of arcs, with its true normals. docs/code/tracer.md gives the method.
namespace fanlight::optics {

inline constexpr std::size_t mostFittedSides = 6000;

struct CurvePiece {
    /// A point that is not finite marks a gap. The curve may also jump, and have corners.
    std::function<Vec2(double)> at;
    double from = 0;
    double to = 1;
    double step = 0; ///< Above zero, the piece is a polygon with a corner at each step.
    /// Above zero, a jump is a slope across one cell of this size. The first cell is centred on
    /// `from`.
    double grain = 0;
};

struct FitOptions {
    bool closed = false;
    bool keepsParameter = false; ///< Whether SideFit::parameter must be accurate too.
    std::size_t mostSamples = 1'000'000;
};

/// Straight sides join the pieces, bridge each jump, and close a closed curve's gaps. It is empty
/// if the curve needs too many sides or samples.
[[nodiscard]] std::optional<Outline> fitOutline(std::span<const CurvePiece> pieces,
                                                const FitOptions& options);

/// For the points of a cubic Bézier spline: a start, and then three for each stretch. The parameter
/// rises by 1 along each.
[[nodiscard]] std::vector<CurvePiece> bezierPieces(std::span<const Vec2> points);

} // namespace fanlight::optics
