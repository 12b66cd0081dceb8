#include "optics/stokes.h"

namespace fanlight::optics {

Stokes Stokes::of(double pShare, std::complex<double> coherence) {
    const double most = 2 * std::sqrt(std::max(0.0, pShare * (1 - pShare)));
    return {1 - 2 * pShare, most * coherence.real(), most * coherence.imag()};
}

std::complex<double> Stokes::coherence() const {
    // The second term keeps rounding from taking the correlation past 1.
    const double most = std::sqrt(std::max(1 - q * q, u * u + v * v));
    return most > 0 ? std::complex(u / most, v / most) : 0;
}

Stokes linearlyPolarised(Radians axis) {
    const Vec2 doubled = directionAt(2 * axis);
    return {doubled.x, doubled.y};
}

double passedByPolariser(const Stokes& light, Radians axis) {
    return std::clamp((1 + dot({light.q, light.u}, directionAt(2 * axis))) / 2, 0.0, 1.0);
}

Stokes retarded(const Stokes& light, Radians fastAxis, Radians phase) {
    const Vec2 own = rotated({light.q, light.u}, directionAt(-2 * fastAxis));
    const Vec2 delayed = rotated({own.y, light.v}, directionAt(phase));
    const Vec2 linear = rotated({own.x, delayed.x}, directionAt(2 * fastAxis));
    return {linear.x, linear.y, delayed.y};
}

std::pair<std::complex<double>, std::complex<double>> reflectedAmplitudes(double cosIn,
                                                                          double ratio) {
    // Past the critical angle this cosine is imaginary, and that is where the phase comes from.
    const std::complex cosOut = std::sqrt(std::complex(1 - ratio * ratio * (1 - cosIn * cosIn)));
    const std::complex s = (ratio * cosIn - cosOut) / (ratio * cosIn + cosOut);
    const std::complex p = (cosIn - ratio * cosOut) / (cosIn + ratio * cosOut);
    return {s, p};
}

std::complex<double> reflectionPhase(double cosIn, double ratio) {
    const auto [s, p] = reflectedAmplitudes(cosIn, ratio);
    const std::complex turn = std::conj(s) * p;
    return std::abs(turn) > 0 ? turn / std::abs(turn) : 1;
}

} // namespace fanlight::optics
