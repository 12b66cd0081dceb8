#include "optics/detector.h"

#include "optics/colour.h"
#include "optics/tracer/geometry.h"

namespace fanlight::optics {
namespace {

/// Shares an amount between the bins that the range from `low` to `high`, in bins, covers.
void spread(std::vector<double>& bins, double low, double high, double amount) {
    const auto binAt = [&](double place) {
        return std::min(static_cast<std::size_t>(std::max(place, 0.0)), bins.size() - 1);
    };
    if (low == high) {
        bins[binAt(low)] += amount;
        return;
    }
    for (std::size_t bin = binAt(low); bin <= binAt(high); ++bin) {
        const auto start = static_cast<double>(bin);
        bins[bin] += amount * (std::min(high, start + 1) - std::max(low, start)) / (high - low);
    }
}

/// The wavelengths that each ray of white light stands for, so that its spectrum has no gaps.
class Strata {
public:
    explicit Strata(const Trace& traced) {
        for (const Segment segment : traced) {
            if (segment.parent != noParent)
                continue;
            m_sampled.resize(std::max<std::size_t>(m_sampled.size(), segment.bundle + 1));
            m_sampled[segment.bundle].push_back(segment.wavelength);
        }
        for (std::vector<double>& all : m_sampled) {
            std::ranges::sort(all);
            all.erase(std::unique(all.begin(), all.end()), all.end());
        }
    }

    /// They are of equal width, as the rays are of equal power.
    [[nodiscard]] std::pair<double, double> of(const Segment& segment) const {
        const std::vector<double>& all = m_sampled[segment.bundle];
        if (all.size() == 1)
            return {segment.wavelength, segment.wavelength};
        const auto rank =
            static_cast<double>(std::ranges::lower_bound(all, segment.wavelength) - all.begin());
        const double width = (bandHigh - bandLow) / static_cast<double>(all.size());
        return {bandLow + rank * width, bandLow + (rank + 1) * width};
    }

private:
    std::vector<std::vector<double>> m_sampled;
};

} // namespace

std::size_t Detector::binCount() const {
    return static_cast<std::size_t>(
        std::max(1.0, std::ceil(distance(line.from, line.to) / binSize - 1e-9)));
}

Detection detect(const Detector& detector, const Geometry& geometry, const Trace& traced) {
    const double width = distance(detector.line.from, detector.line.to);
    const Vec2 along = (detector.line.to - detector.line.from) / width;
    const double onTheLine = 40 * geometry.table<double>().cornerMargin;
    const double atTheEnd = 4 * geometry.table<double>().cornerMargin;
    const Strata strata(traced);
    Detection found{.irradiance = std::vector<double>(detector.binCount()),
                    .spectrum = std::vector<double>(static_cast<std::size_t>(
                        (Detection::longest - Detection::shortest) / Detection::spectralBin))};
    for (const Segment segment : traced) {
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
        // A ray that touches either end is counted.
        if (place < -atTheEnd || place > width + atTheEnd)
            continue;
        const double absorption =
            segment.medium >= 0 ? geometry.material(segment.medium).absorption : 0;
        const double power = segment.power * transmittance(absorption, run) *
                             (backward && detector.counting == Counting::Net ? -1 : 1);
        found.power += power;
        spread(found.irradiance, place / detector.binSize, place / detector.binSize,
               power / detector.binSize);
        const auto [low, high] = strata.of(segment);
        spread(found.spectrum, (low - Detection::shortest) / Detection::spectralBin,
               (high - Detection::shortest) / Detection::spectralBin,
               power / Detection::spectralBin);
    }
    return found;
}

} // namespace fanlight::optics
