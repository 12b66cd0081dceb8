#pragma once

#include "optics/phase/plates.h"
#include "optics/phase/wave.h"
#include "optics/tracer/paths.h"

#include <unordered_map>

namespace fanlight::optics::phase {

/// Numbers rays by all that they have met, so that those of one number are one wavefront. A parent
/// has a lower number than its children.
class Routes {
public:
    static constexpr int direct = 0;
    /// Of light that has lost its phase.
    static constexpr int none = -1;

    explicit Routes(const Geometry& geometry) : m_geometry(geometry), m_paths(geometry) {}

    [[nodiscard]] int after(int route, const Segment& parent, const Segment& child);
    [[nodiscard]] int nameOf(int surface) const { return m_paths.nameOf(surface); }

private:
    const Geometry& m_geometry;
    Paths m_paths;
    std::unordered_map<std::uint64_t, int> m_children;
};

/// A scene as its waves are traced through it.
struct PhaseScene {
    PhaseScene(const Geometry& prepared, const Scene& scene);

    const Geometry& raysGeometry;
    std::optional<Geometry> tracking; ///< A copy that tracks polarisation, if that one does not.
    const Geometry& geometry;         ///< Whichever of them does.
    std::vector<Plate> plates;
    Routes routes;
    bool hasPhase = false;
    int maxDepth = 0;
    double tolerance = 0;  ///< A point this near to a line is on it.
    std::size_t spent = 0; ///< The work so far, in segments traced.

    /// Whether it has a plate that could diffract light which only slits may.
    [[nodiscard]] bool hasSlits() const {
        return std::ranges::any_of(plates,
                                   [](const Plate& it) { return it.isNarrow && it.isSharp; });
    }
    [[nodiscard]] double fromNanometres(double length) const {
        return length / geometry.nanometresPerUnit();
    }
};

struct PhasedRay : PolarisedSegment {
    RayPhase phase; ///< At its start.
    int route = Routes::direct;
};

/// Rays of one wavelength with their phases. More can be added at any time.
class PhasedTrace {
public:
    PhasedTrace(PhaseScene& scene, const Monochrome& light);

    /// `startOf` gives the phase of each of the bundle's rays. Each ray is numbered on from the
    /// last that was added.
    void add(const Bundle& bundle, const Limits& limits,
             const std::function<RayPhase(int ray)>& startOf);
    void clear();

    [[nodiscard]] const std::vector<PhasedRay>& rays() const { return m_rays; }
    /// Where a row is after `distance`, which need not be within its segment.
    [[nodiscard]] Arrival arrivalOf(int row, double distance, const Baseline& line) const;

    /// Limits under which each of the probe's rays takes at most `most` segments. Light between two
    /// mirrors is followed further than `faintest`, since its echoes add as amplitudes.
    /// `size` is set to the segments that a ray then takes.
    [[nodiscard]] Limits limitsFor(const Bundle& probe, double faintest, std::size_t most,
                                   std::size_t& size) const;

private:
    PhaseScene& m_scene;
    PhaseCarrier m_carrier;
    double m_coherence;
    std::vector<PhasedRay> m_rays;
    int m_launched = 0;
};

} // namespace fanlight::optics::phase
