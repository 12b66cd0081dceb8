#pragma once

#include "optics/tracer/trace.h"

namespace fanlight::optics {

/// The wavelengths that each ray of white light stands for, so that its spectrum has no gaps.
class Strata {
public:
    explicit Strata(const Trace& traced);

    /// The shortest and the longest. The strata of one bundle are of equal width.
    [[nodiscard]] std::pair<double, double> of(const Segment& segment) const;
    /// A white source's rays average to white.
    [[nodiscard]] Rgb colourOf(const Segment& segment) const;

private:
    const Trace& m_traced;
    std::vector<std::vector<double>> m_sampled; ///< By bundle. It is empty for spectral lines.
};

} // namespace fanlight::optics
