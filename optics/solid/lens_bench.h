#pragma once

#include "optics/solid/rays.h"

namespace fanlight::optics::solid {

/// Where the rays from one point cross a plane, measured from the axis.
struct Spot {
    std::vector<Vec2> points; ///< y lies in the page.

    [[nodiscard]] Vec2 centroid() const;
    /// The root mean square of their distances from the centroid.
    [[nodiscard]] double rms() const;
};

/// Measures lenses that share an axis, by tracing light of one wavelength through them.
class LensBench {
public:
    /// The light runs along `entrance.axis`. All of the glass lies behind that disc, which covers
    /// it.
    LensBench(const Shared<World>& lenses, const Opening& entrance, double wavelength);

    /// False if light along the axis is stopped, or leaves as parallel as it came.
    [[nodiscard]] bool focuses() const { return m_focalLength != 0; }
    [[nodiscard]] double focalLength() const { return m_focalLength; }
    /// How far along the axis from the entrance parallel light meets.
    [[nodiscard]] double focusAt() const { return m_focusAt; }
    /// The focal length over the width of the widest parallel beam that gets through.
    [[nodiscard]] double fNumber() const;
    /// `nearness` is one over the distance from the point's plane to the entrance. The spot is
    /// empty if no light gets through.
    [[nodiscard]] Spot spotOf(Radians field, double nearness, double planeAt) const;

private:
    [[nodiscard]] Ray parallelAt(double height) const;
    [[nodiscard]] bool getsThrough(const Landing& landing) const;

    Opening m_entrance;
    Stage m_stage;
    int m_turns = 0;
    double m_focalLength = 0;
    double m_focusAt = 0;
};

} // namespace fanlight::optics::solid
