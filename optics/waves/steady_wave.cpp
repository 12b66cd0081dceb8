#include "optics/waves/steady_wave.h"

namespace fanlight::optics {
namespace {

bool isSolved(const WaveGrid& grid, Vec2 point) {
    return grid.region.grown(2 * grid.cell).contains(point);
}

/// `valueOf` takes a cell's index, and gives a value that belongs `offset` from its middle.
template <class ValueOf>
double interpolated(const WaveGrid& grid, Vec2 point, Vec2 offset, const ValueOf& valueOf) {
    if (!isSolved(grid, point))
        return 0;
    const Vec2 place = grid.toCells(point) - offset;
    const std::size_t i = grid.indexOf(static_cast<int>(place.x), static_cast<int>(place.y));
    const auto alongRow = [&](std::size_t first) {
        return mix(valueOf(first), valueOf(first + 1), place.x - std::floor(place.x));
    };
    return mix(alongRow(i), alongRow(i + grid.columns), place.y - std::floor(place.y));
}

/// The power along the link from cell `i` by `step`, with half of that along the corners beside it.
double flowAlong(const SteadyWave& wave, std::size_t i, std::size_t step, std::size_t aside) {
    const auto between = [&](std::size_t from, std::size_t to) {
        return double{wave.real[from]} * wave.imaginary[to] -
               double{wave.imaginary[from]} * wave.real[to];
    };
    double flow = (step == 1 ? wave.links->right : wave.links->up)[i] * between(i, i + step);
    for (const std::size_t corner : {i, i - aside})
        flow += wave.links->corner[corner] / 2 *
                (between(corner, corner + step + aside) + between(corner + aside, corner + step) -
                 between(corner, corner + step) - between(corner + aside, corner + step + aside));
    return flow;
}

bool liesOnAnAbsorber(const Line& line, const WaveSetup& setup) {
    const Vec2 middle = mix(line.from, line.to, 0.5);
    return std::ranges::any_of(setup.scene.bodies, [&](const Body& body) {
        if (!std::holds_alternative<Absorber>(body))
            return false;
        return std::ranges::any_of(curvesOf(shapeOf(body)), [&](const Curve& side) {
            return side.isStraight() && side.distanceTo(middle) < setup.grid.cell &&
                   std::abs(cross(unit(side.to - side.from), unit(line.to - line.from))) < 0.01;
        });
    });
}

} // namespace

double valueAt(const WaveGrid& grid, const CellValues& values, Vec2 point) {
    return interpolated(grid, point, {}, [&](std::size_t i) { return double{values[i]}; });
}

std::complex<double> SteadyWave::phasorAt(Vec2 point) const {
    return {valueAt(setup.grid, real, point), valueAt(setup.grid, imaginary, point)};
}

Vec2 SteadyWave::flowAt(Vec2 point) const {
    const WaveGrid& grid = setup.grid;
    const auto up = static_cast<std::size_t>(grid.columns);
    return Vec2{interpolated(grid, point, {0.5, 0},
                             [&](std::size_t i) { return flowAlong(*this, i, 1, up); }),
                interpolated(grid, point, {0, 0.5},
                             [&](std::size_t i) { return flowAlong(*this, i, up, 1); })} /
           grid.cell;
}

Detection detect(const Detector& detector, const SteadyWave& wave) {
    const WaveGrid& grid = wave.setup.grid;
    const double width = distance(detector.line.from, detector.line.to);
    const Vec2 along = (detector.line.to - detector.line.from) / width;
    const Vec2 normal = leftOf(along);
    // No power crosses a wall, so it is read just clear of one.
    const Vec2 clear = normal * (liesOnAnAbsorber(detector.line, wave.setup) ? 2 * grid.cell : 0);
    const auto flowThrough = [&](Vec2 point) {
        if (clear == Vec2{})
            return dot(wave.flowAt(point), normal);
        return dot(wave.flowAt(point - clear) - wave.flowAt(point + clear), normal);
    };
    Detection found = detector.blank();
    const std::optional<Line> solved = clipped(detector.line, grid.region.grown(1e-6 * grid.cell));
    if (!solved)
        return found;
    const double first = dot(solved->from - detector.line.from, along);
    const double last = dot(solved->to - detector.line.from, along);
    for (std::size_t bin = 0; bin < found.irradiance.size(); ++bin) {
        const double from = std::max(first, detector.binSize * static_cast<double>(bin));
        const double to = std::min(last, detector.binSize * static_cast<double>(bin + 1));
        const int samples =
            to > from ? static_cast<int>(std::ceil(2 * (to - from) / grid.cell)) : 0;
        for (int i = 0; i < samples; ++i)
            found.irradiance[bin] +=
                flowThrough(detector.line.from + along * mix(from, to, (i + 0.5) / samples)) *
                (to - from) / samples / detector.binSize;
        found.power += found.irradiance[bin] * detector.binSize;
    }
    const double sign = found.power < 0 ? -1 : 1;
    found.power *= sign;
    const Rgb colour = sourceColour(wave.setup.wavelength);
    for (std::size_t bin = 0; bin < found.irradiance.size(); ++bin) {
        found.irradiance[bin] *= sign;
        found.colours[bin] = colour * std::max(0.0, found.irradiance[bin]);
    }
    const auto band = static_cast<std::size_t>((wave.setup.wavelength - Detection::shortest) /
                                               Detection::spectralBin);
    found.spectrum[std::min(band, found.spectrum.size() - 1)] =
        found.power / Detection::spectralBin;
    return found;
}

} // namespace fanlight::optics
