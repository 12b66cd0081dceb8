#include "chapters/common/far_pattern.h"

#include "model/drawing/ink.h"
#include "optics/phase/interference.h"

#include <numeric>

namespace fanlight::chapters {

std::vector<double> traceFarPattern(const SlitPattern& slits, double highest, int steps) {
    // The pattern has the same shape at any size, so it is traced where its angles are small. A
    // lens then brings even steps in their sine to even steps across its focus. Lengths are in mm.
    constexpr double wavelength = 500;
    constexpr double widestSine = 0.03;
    constexpr double focalLength = 1000;
    const double scale = 1e-6 * wavelength * highest / widestSine;
    const scene::Slits plate{{},
                             2 * scale * slits.extent(),
                             slits.count,
                             scale * slits.slitWidth,
                             scale * slits.spacing};
    scene::Beam beam{{.at = {-1, 0}}, {wavelength}, plate.width, 1};
    beam.light.coherence = scene::maxCoordinate;
    const Scene scene =
        buildScene(benchIn(Millimetre, {}, {beam, plate, thinLensAt(1, 200, focalLength)}));
    const double reach = widestSine * focalLength;
    std::vector<double> pattern =
        Interference(Geometry(scene), scene, {.rays = 4, .sums = 3e6})
            .detect({{{1 + focalLength, 0}, {1 + focalLength, reach}}, reach / steps}, {})
            .found.irradiance;
    for (const double middle = pattern.front(); double& irradiance : pattern)
        irradiance /= middle;
    return pattern;
}

FarPattern::FarPattern(const SlitPattern& slits, std::optional<double> wavelength,
                       double widestSine)
    : m_step(widestSine / 1200) {
    // The pattern depends only on the sine over the wavelength, so all colours share one table.
    constexpr int fine = 6000;
    const double highest = widestSine / wavelength.value_or(bandLow);
    const std::vector<double> pattern =
        traceFarPattern(slits, highest * (fine + 1) / fine, fine + 1);
    std::vector<double> totals(fine + 2);
    std::partial_sum(pattern.begin(), pattern.end(), totals.begin() + 1);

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
