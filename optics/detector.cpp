#include "optics/detector.h"

#include "optics/ray_footprints.h"
#include "optics/tracer/paths.h"
#include "optics/tracer/strata.h"

namespace fanlight::optics {
namespace {

/// Shares an amount between the bins that the range from `low` to `high`, in bins, covers.
template <class Amount>
void spread(std::vector<Amount>& bins, double low, double high, Amount amount) {
    const auto binAt = [&](double place) {
        return static_cast<std::size_t>(
            std::clamp(place, 0.0, static_cast<double>(bins.size() - 1)));
    };
    if (high - low < 1e-9) {
        bins[binAt(low)] = bins[binAt(low)] + amount;
        return;
    }
    for (std::size_t bin = binAt(low); bin <= binAt(high); ++bin) {
        const auto start = static_cast<double>(bin);
        const double covered = std::max(0.0, std::min(high, start + 1) - std::max(low, start));
        bins[bin] = bins[bin] + amount * (covered / (high - low));
    }
}

} // namespace

std::size_t Detector::binCount() const {
    return static_cast<std::size_t>(
        std::max(1.0, std::ceil(distance(line.from, line.to) / binSize - 1e-9)));
}

Detection Detector::blank() const {
    return {.irradiance = std::vector<double>(binCount()),
            .spectrum = std::vector<double>(static_cast<std::size_t>(
                (Detection::longest - Detection::shortest) / Detection::spectralBin)),
            .colours = std::vector<Rgb>(binCount())};
}

void Detection::addToProfile(double from, double to, double binSize, double more, Rgb colour) {
    spread(irradiance, from / binSize, to / binSize, more / binSize);
    spread(colours, from / binSize, to / binSize, colour * (more / binSize));
}

void Detection::addToSpectrum(double from, double to, double more) {
    if (from >= shortest && to <= longest)
        spread(spectrum, (from - shortest) / spectralBin, (to - shortest) / spectralBin,
               more / spectralBin);
}

void Detection::add(const Detection& other) {
    power += other.power;
    std::ranges::transform(irradiance, other.irradiance, irradiance.begin(), std::plus());
    std::ranges::transform(spectrum, other.spectrum, spectrum.begin(), std::plus());
    std::ranges::transform(colours, other.colours, colours.begin(), std::plus());
}

Detection detect(const Detector& detector, const Geometry& geometry, const Trace& traced,
                 const std::vector<bool>& isLeftOut) {
    const double width = distance(detector.line.from, detector.line.to);
    const Vec2 along = (detector.line.to - detector.line.from) / width;
    const double onTheLine = 40 * geometry.table<double>().cornerMargin;
    // A ray that touches either end is counted.
    const auto isWithin = [&, atTheEnd = onTheLine / 10](double place) {
        return place >= -atTheEnd && place <= width + atTheEnd;
    };
    const Strata strata(traced);
    const std::vector<int> paths = Paths(geometry).of(traced);
    Detection found = detector.blank();
    // By segment, the last one before it that was scattered, and which child of that it comes from.
    std::vector<std::pair<int, int>> scatterings;
    std::vector<bool> scatters;
    std::vector<Crossing> crossings;
    for (int index = -1; const Segment segment : traced) {
        const int path = paths[++index];
        const FinishRule* rule = geometry.finishOf(geometry.bodyOf(segment.surface));
        scatters.push_back(rule != nullptr && rule->scatters());
        scatterings.push_back(segment.parent == noParent ? std::pair(noParent, 0)
                              : scatters[segment.parent] ? std::pair(segment.parent, segment.order)
                                                         : scatterings[segment.parent]);
        if (!isLeftOut.empty() && isLeftOut[index])
            continue;
        const double start = cross(along, segment.from - detector.line.from);
        const double rate = cross(along, segment.direction);
        const double end = start + rate * segment.length;
        const bool forward = start < -onTheLine && end >= -onTheLine;
        const bool backward = start > onTheLine && end <= onTheLine;
        if (!forward && (!backward || detector.counting == Counting::Forward))
            continue;
        const double run = std::min(-start / rate, segment.length);
        const double place =
            dot(along, segment.from + segment.direction * run - detector.line.from);
        // Rays that miss narrowly are kept, since the light beside them does not miss.
        if (place < -width || place > 2 * width)
            continue;
        const double power =
            segment.power *
            transmittance(geometry.absorptionIn(segment.medium, segment.wavelength), run) *
            (backward && detector.counting == Counting::Net ? -1 : 1);
        const auto [low, high] = strata.of(segment);
        crossings.push_back({segment.bundle, path, segment.ray, segment.wavelength,
                             segment.travelled + run, std::abs(rate), power,
                             strata.colourOf(segment), place, place, place,
                             scatterings.back().first, scatterings.back().second});
        if (!isWithin(place))
            continue;
        found.power += power;
        found.addToSpectrum(low, high, power);
    }
    if (!detector.binsEachRay)
        widenToFootprints(crossings, traced);
    const double size = detector.binSize;
    for (const Crossing& it : crossings) {
        if (it.high - it.low < 1e-9 * size && !isWithin(it.place))
            continue;
        found.addToProfile(it.low, it.high, size, it.power, it.colour);
    }
    return found;
}

} // namespace fanlight::optics
