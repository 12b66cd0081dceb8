#include "optics/diffraction.h"
#include <algorithm>

namespace fanlight::optics {
double fraunhofer(const SlitPattern& slits, double frequency) {
    const double phase = std::remainder(pi * slits.spacing * frequency, pi);
    const double together = sinc(slits.count * phase) / sinc(phase);
    return slits.slitWidth * slits.count *
           std::pow(together * sinc(pi * slits.slitWidth * frequency), 2);
}

double airyPattern(double x) {
    if (std::abs(x) < 1e-6)
        return 1;
    // Bessel's integral is periodic, so a plain sum converges as soon as it has enough steps.
    const int steps = 12 + static_cast<int>(std::abs(x));
    double bessel = 0;
    for (int i = 0; i < steps; ++i) {
        const double angle = pi * (i + 0.5) / steps;
        bessel += std::cos(angle - x * std::sin(angle)) / steps;
    }
    return std::pow(2 * bessel / x, 2);
}

LayerResponse responseOf(const ThinLayer& layer, double wavelength, double before, double after,
                         double sine, bool isP) {
    // Past the critical angle these are imaginary, and the wave decays across the layer.
    const auto normalPartIn = [&](double index) {
        return std::sqrt(std::complex(index * index - std::pow(before * sine, 2) + 1e-14));
    };
    const auto admittanceOf = [&](double index) {
        return normalPartIn(index) / (isP ? index * index : 1);
    };
    const std::complex first = admittanceOf(before);
    const std::complex own = admittanceOf(layer.index);
    const std::complex last = admittanceOf(after);
    const std::complex crossing = std::exp(
        std::complex(0.0, 2 * pi * layer.thickness / wavelength) * normalPartIn(layer.index));
    const std::complex front = (first - own) / (first + own);
    const std::complex back = (own - last) / (own + last);
    const std::complex echoes = 1.0 + front * back * crossing * crossing;
    return {(front + back * crossing * crossing) / echoes,
            (1.0 + front) * (1.0 + back) * crossing / echoes};
}

} // namespace fanlight::optics
