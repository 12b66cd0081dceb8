#pragma once

#include "optics/phase/jones.h"
#include "optics/tracer/geometry.h"
#include "optics/tracer/trace.h"

// What a wave carries along a ray, beyond its power. It is worked out from a finished trace, so a
// scene that has no use for it pays nothing.
namespace fanlight::optics::phase {

struct RayPhase {
    Jones jones;      ///< Its power is 1.
    double path = 0;  ///< The optical path, which gives the phase.
    double delay = 0; ///< The path at the group index, which decides what can interfere.
    /// Two neighbouring rays, as real and imaginary parts: how far each is to the side, and the
    /// index times its angle. The imaginary one belongs to the same wavefront.
    Complex offset;
    Complex tilt;
    Radians gouy = 0; ///< The angle of `offset`, unwrapped. It gains π at each focus.
    /// Its last two reflections, if they were off bare glass. The second is the later.
    struct Ghost {
        double delay = 0; ///< On leaving.
        double added = 0; ///< What it put the ray out of step by.
    };
    std::array<std::optional<Ghost>, 2> ghosts;
};

/// A segment with the share of its power that is p-polarised.
struct PolarisedSegment : Segment {
    double pShare = 0.5;
};

/// Whether a child's light has no fixed phase against its parent's, as after a matt surface.
[[nodiscard]] bool losesPhase(const Geometry& geometry, int surface, int mediumAfter);

/// Carries the phase of one wavelength.
class PhaseCarrier {
public:
    /// `coherence` is the path difference over which the light interferes.
    PhaseCarrier(const Geometry& geometry, double wavelength, double coherence);

    [[nodiscard]] double indexAt(int medium, Vec2 point) const;
    [[nodiscard]] RayPhase along(RayPhase phase, const Segment& ray, double distance) const;
    /// From the end of `parent` to the start of `child`, whose route has this number.
    [[nodiscard]] RayPhase across(RayPhase phase, const PolarisedSegment& parent,
                                  const PolarisedSegment& child, int route) const;

private:
    struct Indices {
        double phase = 0;
        double group = 0;
    };
    struct Meeting;

    [[nodiscard]] Indices indicesIn(int medium) const;
    [[nodiscard]] Jones jonesAfter(const Jones& jones, const Meeting& meeting) const;
    [[nodiscard]] std::pair<Complex, Complex> phasesAt(const Meeting& meeting) const;
    void bend(RayPhase& phase, const Meeting& meeting) const;

    const Geometry& m_geometry;
    double m_wavelength;
    double m_coherence;
    mutable std::vector<Indices> m_indices; ///< By medium.
};

} // namespace fanlight::optics::phase
