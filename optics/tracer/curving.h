#pragma once

#include "optics/tracer/ties.h"

// Light in graded glass. docs/code/tracer.md gives the method.
namespace fanlight::optics {

/// A ray's way from its start to just short of the next face.
struct CurvedFlight {
    struct Chord {
        Vec2 from;
        Vec2 direction;
        double length = 0;
        double surviving = 1; ///< The share of the starting power that reaches its end.
    };
    std::vector<Chord> chords;
    /// From the end of the chords, the ray meets the face along this. It is empty if the ray could
    /// not be followed that far.
    std::optional<Ray> onward;
    double work = 0; ///< In units of Grading::cost.
};

struct CurvingLimits {
    Radians maxTurn = 0.02;
    std::size_t mostChords = 0;
    double mostWork = 0;
};

/// The ray must be in a graded medium.
[[nodiscard]] CurvedFlight followCurve(const Geometry& geometry, const TiedRay& ray,
                                       double wavelength, bool fromSource,
                                       const CurvingLimits& limits);

} // namespace fanlight::optics
