#pragma once

#include "optics/steps.h"
#include "optics/waves/lattice.h"
#include "optics/waves/steady_wave.h"

namespace fanlight::optics {

/// A scene's wave as time goes on, from a dark start.
class WaveSolver {
public:
    enum class Signal : std::uint8_t { Steady, Pulse };

    explicit WaveSolver(const WaveSetup& setup, Signal signal = Signal::Steady);

    void step(int count = 1, const ForEach& forEach = {});

    [[nodiscard]] const Lattice& lattice() const { return m_lattice; }
    [[nodiscard]] long long steps() const { return m_steps; }
    [[nodiscard]] double periods() const { return static_cast<double>(m_steps) / m_lattice.period; }

private:
    Lattice m_lattice;
    Signal m_signal;
    long long m_steps = 0;
};

/// How many periods light in air takes from a source to the furthest corner of the region.
[[nodiscard]] double periodsToCross(const WaveSetup& setup);

/// Runs until the field changes by less than `tolerance` of itself in four periods. It gives up
/// after `patience` crossings, since a cavity may ring for ever.
[[nodiscard]] Steps<SteadyWave> solveSteady(WaveSetup setup, double tolerance, double patience,
                                            ForEach forEach);

} // namespace fanlight::optics
