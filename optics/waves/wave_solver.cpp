#include "optics/waves/wave_solver.h"

namespace fanlight::optics {
namespace {

/// A source comes up over this many periods. A sudden start would ring at other frequencies.
constexpr double risePeriods = 6;
constexpr double pulsePeriods = 5;

double envelopeOf(WaveSolver::Signal signal, double periods) {
    if (signal == WaveSolver::Signal::Pulse)
        return periods < pulsePeriods ? std::pow(std::sin(pi * periods / pulsePeriods), 2) : 0;
    const double share = std::min(periods / risePeriods, 1.0);
    return share - std::sin(2 * pi * share) / (2 * pi);
}

/// Replaces `last` with the field, and returns how much of itself it has changed by.
double changeSince(std::vector<float>& last, const CellValues& field) {
    // A sample is enough, and a stride that is prime does not follow any column.
    constexpr std::size_t stride = 7;
    last.resize(field.size() / stride);
    double change = 0;
    double size = 1e-30;
    for (std::size_t i = 0; i < last.size(); ++i) {
        const double value = field[i * stride];
        change += (value - last[i]) * (value - last[i]);
        size += value * value;
        last[i] = field[i * stride];
    }
    return std::sqrt(change / size);
}

} // namespace

WaveSolver::WaveSolver(const WaveSetup& setup, Signal signal)
    : m_lattice(setup.grid, WaveMedium(setup, Geometry(setup.scene))), m_signal(signal) {
    const WaveGrid& grid = setup.grid;
    for (Drive drive : drivesOf(setup, *m_lattice.links)) {
        drive.force *= m_lattice.response[drive.cell];
        m_lattice.rows.at((drive.cell - grid.indexOf(0, 0)) / grid.columns).drives.push_back(drive);
    }
}

void WaveSolver::step(int count, const ForEach& forEach) {
    for (; count > 0; count -= stepsInPass) {
        std::vector<std::complex<float>> turns(std::min(count, stepsInPass));
        for (std::complex<float>& turn : turns) {
            const Vec2 phase =
                directionAt(2 * pi * static_cast<double>(m_steps % m_lattice.period) /
                            m_lattice.period) *
                envelopeOf(m_signal, periods());
            turn = {static_cast<float>(phase.x), static_cast<float>(phase.y)};
            ++m_steps;
        }
        advance(m_lattice, turns, forEach);
    }
}

double periodsToCross(const WaveSetup& setup) {
    double furthest = 0;
    const auto reachFrom = [&](const auto& sources) {
        for (const auto& source : sources)
            for (const Vec2 corner : outlineOf(setup.grid.region).points)
                furthest = std::max(furthest, distance(source.at, corner));
    };
    reachFrom(setup.scene.lasers);
    reachFrom(setup.scene.lamps);
    return furthest / setup.length;
}

Steps<SteadyWave> solveSteady(WaveSetup setup, double tolerance, double patience, ForEach forEach) {
    WaveSolver solver(setup);
    const Lattice& lattice = solver.lattice();
    const double crossing = periodsToCross(setup) + risePeriods;
    SteadyWave wave{.setup = setup, .links = lattice.links};
    std::vector<float> sample;
    while (!wave.isSettled && solver.periods() < patience * (crossing + 20)) {
        // A browser needs its thread back after each pass.
        for (int left = 4 * lattice.period; left > 0; left -= stepsInPass) {
            solver.step(std::min(left, stepsInPass), forEach);
            co_yield {};
        }
        wave.isSettled =
            changeSince(sample, lattice.now) < tolerance && solver.periods() > crossing;
    }
    // A quarter of a period later, the field is the imaginary part of what it was the real part of.
    wave.real = lattice.now;
    solver.step(lattice.period / 4, forEach);
    wave.imaginary = lattice.now;
    wave.steps = solver.steps();
    co_return wave;
}

} // namespace fanlight::optics
