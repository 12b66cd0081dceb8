#pragma once

#include "optics/detector.h"
#include "optics/phase/hole_pattern.h"
#include "optics/tracer/geometry.h"

#include <memory>

// Interference and diffraction at true scale. Each source is first tried, and where its waves would
// change nothing its rays are left exactly as they are. docs/code/phase.md gives the method.
namespace fanlight::optics {

namespace phase {
struct PhaseScene;
class WaveSource;
} // namespace phase

/// How much work waves may take.
struct WaveEffort {
    int colours = 48;
    int rays = 64;   ///< Across a wavefront, before more are added at its edges.
    int points = 16; ///< Across a source that has both a width and a spread.
    int diffractedRays = 300;
    double faintest = 1e-6;
    std::size_t segments = 1'000'000; ///< For one source, over all its colours.
    double sums = 2e8;                ///< The same for adding up fields.
    bool diffractsAtWideEdges = true;
    bool findsFringes = false; ///< Even those that are too fine for the detector's bins.
};

/// Enough for a picture that is drawn on every frame.
inline constexpr WaveEffort drawingEffort{16, 32, 3, 200, 1e-4, 60'000, 6e6};

struct WaveDetection {
    Detection found;
    bool hasWaves = false; ///< Whether any light had to be read as a wave.
    double cancelled = 0;  ///< How much more power would arrive if all its waves were in step.
    /// The spacing of the strongest fringes, or 0, and where along the detector they are.
    double fringeSpacing = 0;
    double fringesAt = 0;
    std::vector<phase::HoleLight> holes;
};

/// It refers to the geometry and the scene, which must outlive it.
class Interference {
public:
    Interference(const Geometry& geometry, const Scene& scene, const WaveEffort& effort = {});
    ~Interference();

    /// Changes a trace whose bundles are the scene's lasers and then its lamps. Rays gain and lose
    /// by interference, those that meet slits end there, and diffracted rays are added.
    void correct(Trace& traced, const Limits& limits);
    /// Replaces what `out` holds with one source's corrected rays, unless waves change none of
    /// them.
    [[nodiscard]] bool traceIfChanged(const Laser& laser, const Limits& limits, Trace& out);
    [[nodiscard]] bool traceIfChanged(const Lamp& lamp, const Limits& limits, Trace& out);

    /// `traced` is as `correct` leaves it.
    [[nodiscard]] WaveDetection detect(const Detector& detector, const Trace& traced);

private:
    template <class Source>
    bool traceAlone(const Source& source, const Limits& limits, Trace& out);

    const Scene& m_scene;
    WaveEffort m_effort;
    const Geometry& m_geometry;
    std::unique_ptr<phase::PhaseScene> m_waves; ///< Null if nothing in the scene could need it.
};

} // namespace fanlight::optics
