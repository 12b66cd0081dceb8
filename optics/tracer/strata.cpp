#include "optics/tracer/strata.h"

namespace fanlight::optics {

Strata::Strata(const Trace& traced) : m_traced(traced) {
    for (const Segment segment : traced) {
        if (segment.parent != noParent)
            continue;
        m_sampled.resize(std::max<std::size_t>(m_sampled.size(), segment.bundle + 1));
        if (!traced.gridOf(segment.bundle).isLines)
            m_sampled[segment.bundle].push_back(segment.wavelength);
    }
    for (std::vector<double>& all : m_sampled) {
        std::ranges::sort(all);
        all.erase(std::unique(all.begin(), all.end()), all.end());
    }
}

std::pair<double, double> Strata::of(const Segment& segment) const {
    if (const auto& limits = m_traced.gridOf(segment.bundle).colourLimits; !limits.empty()) {
        const auto above = std::ranges::upper_bound(limits, segment.wavelength);
        return {above[-1], *above};
    }
    const std::vector<double>& all = m_sampled[segment.bundle];
    if (all.size() <= 1)
        return {segment.wavelength, segment.wavelength};
    const auto rank =
        static_cast<double>(std::ranges::lower_bound(all, segment.wavelength) - all.begin());
    const double width = (bandHigh - bandLow) / static_cast<double>(all.size());
    return {bandLow + rank * width, bandLow + (rank + 1) * width};
}

Rgb Strata::colourOf(const Segment& segment) const {
    const auto [low, high] = of(segment);
    return low == high ? seenColour(low)
                       : whiteBetween(low, high) * ((bandHigh - bandLow) / (high - low));
}

} // namespace fanlight::optics
