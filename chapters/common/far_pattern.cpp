#include "chapters/common/far_pattern.h"

#include "model/drawing/ink.h"

namespace fanlight::chapters {

FarPattern::FarPattern(const SlitPattern& slits, std::optional<double> wavelength,
                       double widestSine)
    : m_step(widestSine / 1200) {
    // The pattern depends only on the sine over the wavelength, so all colours share one table.
    constexpr int fine = 6000;
    const double highest = widestSine / wavelength.value_or(bandLow);
    const double middle = fraunhofer(slits, 0);
    std::vector<double> totals(fine + 2);
    for (int i = 0; i <= fine; ++i)
        totals[i + 1] = totals[i] + fraunhofer(slits, highest * (i + 0.5) / fine) / middle;

    const int colours = wavelength ? 1 : 56;
    m_sums.resize(1201);
    for (int colour = 0; colour < colours; ++colour) {
        const double low = mix(bandLow, bandHigh, 1.0 * colour / colours);
        const double high = mix(bandLow, bandHigh, (colour + 1.0) / colours);
        const double cellsAStep = m_step / wavelength.value_or((low + high) / 2) / highest * fine;
        const Rgb hue =
            (wavelength ? hueOf(*wavelength) : whiteBetween(low, high)) * (1 / cellsAStep);
        for (double place = 0; Rgb & sum : m_sums) {
            const auto below = static_cast<std::size_t>(place);
            sum = sum +
                  hue * mix(totals[below], totals[below + 1], place - static_cast<double>(below));
            place += cellsAStep;
        }
    }
}

} // namespace fanlight::chapters
