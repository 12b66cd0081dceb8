#pragma once

#include "optics/tracer/geometry.h"
#include "optics/waves/wave_setup.h"

#include <map>

namespace fanlight::optics {

/// The directions that rays meet the walls from. A wall with no thickness can absorb, or reflect a
/// given share, at only one angle, so each stretch of it is made for the light that arrives there.
class WallLight {
public:
    WallLight(const WaveSetup& setup, const Geometry& geometry);

    /// The cosine of the angle of incidence near a point, for light that arrives along `inward`.
    /// It is 1 where no ray arrives.
    [[nodiscard]] double cosineAt(int surface, Vec2 point, Vec2 inward) const;

private:
    struct Hit {
        Vec2 point;
        Vec2 direction;
        double power = 0;
    };

    double m_wavelength;
    std::map<int, std::vector<Hit>> m_hits; ///< By surface.
};

} // namespace fanlight::optics
