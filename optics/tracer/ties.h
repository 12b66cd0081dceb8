#pragma once

#include "optics/tracer/geometry.h"
#include "optics/tracer/trace.h"

#include <functional>

// The rule for a ray that goes through a corner or along a tangent. docs/code/tracer.md states it.
namespace fanlight::optics {

/// A ray that passes too close to a corner or a tangent for rounding to say on which side.
struct TiedRay {
    Vec2 from;
    Vec2 direction;
    int medium = air;
    int leftSurface = noSurface; ///< The surface that it has just left.
    friend bool operator==(const TiedRay&, const TiedRay&) = default;
};

/// How to search again for what such a ray meets.
struct Retry {
    double aside = 0;           ///< How far to its left the ray is taken to run.
    double clearance = 0;       ///< Faces nearer to its start than this are passed.
    bool passesTangents = true; ///< Whether it passes round glass that it only grazes.
};

struct Landing {
    double distance = 0;
    Vec2 point;
    int surface = noSurface;
    double pastTangent = 0; ///< The distance to just beyond the first glass that it grazed.
};

struct Verdict {
    Landing landing;
    std::optional<Landing> otherHalf; ///< If the ray divides, where its right half lands.
};

/// Looks just to each side of the ray, so that the verdict does not depend on how the scene is
/// turned, scaled or mirrored.
[[nodiscard]] Verdict settleTie(const Geometry& geometry, const Tolerances& tolerances,
                                const TiedRay& ray,
                                const std::function<Landing(const Retry&)>& search);

} // namespace fanlight::optics
