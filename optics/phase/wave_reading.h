#pragma once

#include "optics/phase/diffracted_light.h"
#include "optics/phase/interference.h"
#include "optics/phase/wave_source.h"

namespace fanlight::optics::phase {

/// What a detector reads of the sources whose light must be taken as waves.
class WaveReading {
public:
    WaveReading(PhaseScene& scene, const Detector& detector, const WaveEffort& effort);

    /// Adds a source's light, unless its rays give the same reading. It says which.
    bool add(const WaveSource& source);
    [[nodiscard]] WaveDetection finish();

private:
    /// What one wavelength from one point did on the detector.
    struct Outcome {
        bool needsWaves = false;
        double apart = 0;
        double swing = 0;
    };
    /// Sums over the cells, weighted by the square of their strongest pair.
    struct Fringes {
        double weight = 0;
        double frequency = 0;
        double place = 0;
    };

    /// With no `colour` it is a trial, and adds nothing.
    Outcome read(const WaveSource& source, const Emitter& emitter, const Monochrome& light,
                 const Fineness& fineness, double budget, const WaveSource::Colour* colour,
                 double power);
    void readOverlapping(std::span<const Wave* const> waves, const Monochrome& light, double budget,
                         const WaveSource::Colour* colour, double power, Outcome& outcome);
    void deposit(Opening extent, double power, Rgb colour);
    void depositHole(const HoleLight& hole);
    [[nodiscard]] double signOf(bool isForward) const;

    PhaseScene& m_scene;
    Detector m_detector;
    Receiver m_receiver;
    const WaveEffort& m_effort;
    WaveDetection m_result;
    Fringes m_fringes;
    std::optional<std::pair<double, double>> m_edge; ///< A shadow's place, and its Fresnel length.
};

} // namespace fanlight::optics::phase
