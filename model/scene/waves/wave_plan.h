#pragma once

#include "model/scene/document.h"
#include "optics/steps.h"
#include "optics/waves/lattice.h"
#include "optics/waves/steady_wave.h"

// A scene as the wave solver takes it, or why it cannot take it.
namespace fanlight::scene {

/// How finely a scene is solved. Resolutions are cells for each wavelength in the densest glass.
struct WaveDetail {
    double finest = 20;
    double coarsest = 6;
    double usualCells = 0; ///< The resolution drops toward `coarsest` to keep within this many.
    double mostCells = 0;
    int layer = 16;
    double tolerance = 0; ///< These two are as optics::solveSteady takes them.
    double patience = 0;
};

inline constexpr WaveDetail windowDetail{20, 6, 240e3, 1e6, 16, 0.02, 3};
inline constexpr WaveDetail thumbnailDetail{8, 5, 16e3, 1e6, 16, 0.1, 2};
inline constexpr WaveDetail commandDetail{20, 8, 4e6, 12e6, 32, 1e-3, 12};

inline constexpr int maxWaveSources = 64;

struct WavePlan {
    std::optional<optics::WaveSetup> setup;
    QString problem; ///< What to change, if there is no setup.
    /// The range of stretch that the grid can take. It is known unless a part is the problem.
    double leastStretch = 0;
    double mostStretch = 0;
};

/// What is solved: the bounds, or else what is in view, with the sources, the detectors, and any
/// part out of view that could send those light.
[[nodiscard]] Box findWaveRegion(const Document& document, const Box& view);

/// The wavelength that a source is solved at. White light has no one, and takes the middle of its
/// band.
[[nodiscard]] double solvedWavelengthOf(const Element& source);

/// For the scene's own stretch and field. All its sources must have one wavelength.
[[nodiscard]] WavePlan planWaves(const Document& document, const Box& view,
                                 const WaveDetail& detail);

[[nodiscard]] optics::Steps<optics::SteadyWave> solveWaves(const optics::WaveSetup& setup,
                                                           const WaveDetail& detail,
                                                           const optics::ForEach& forEach = {});

/// A round stretch at which the region is a few dozen wavelengths across, or 1 if that will do.
[[nodiscard]] double suggestStretch(const WavePlan& plan);

/// Says how long the waves on show are, and how they differ from the real ones.
[[nodiscard]] QString waveScaleText(const Document& document, const optics::WaveSetup& setup);

} // namespace fanlight::scene
