#pragma once

#include "optics/tracer/geometry.h"
#include "optics/tracer/trace.h"

// Slits may be far narrower than the gaps between rays, so the rays that arrive are read as waves.
namespace fanlight::optics {

/// The light from one point of a source, of one wavelength, on one set of slits.
struct SlitWave {
    /// Those of its rays that arrive alike.
    struct Beam {
        std::size_t ray = 0; ///< The first of them, as an index among the arrivals.
        Vec2 direction;
        double curvature = 0; ///< One over the distance back to their source.
        double share = 0;     ///< The power that gets through, over that ray's own.
    };

    std::vector<Opening> openings; ///< What is lit, and has nothing close behind it.
    bool lightsAll = false;
    std::vector<Beam> beams;

    /// Where the light leaves from, as a distance from the plate's middle.
    [[nodiscard]] double middle() const;
};

/// `arrivals` are the rows of a trace that end on the slits.
template <class Real>
[[nodiscard]] std::vector<SlitWave> wavesOnSlits(const Geometry& geometry, const FinishRule& slits,
                                                 const BasicTrace<Real>& traced,
                                                 std::span<const std::size_t> arrivals);

} // namespace fanlight::optics
