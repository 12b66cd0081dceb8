#pragma once

#include "optics/finish.h"

#include <complex>

// Closed forms for light at its true scale. Lengths may be in any one unit.
namespace fanlight::optics {

/// In nanometres. A wider opening's pattern takes more than a room's length to form.
inline constexpr double widestSlit = 1.5e6;

/// A stretch of a line, such as one that light gets through.
struct Opening {
    double from = 0;
    double to = 0;

    [[nodiscard]] double width() const { return to - from; }
    [[nodiscard]] double middle() const { return (from + to) / 2; }
    [[nodiscard]] bool holds(double place) const { return place >= from && place <= to; }
    friend bool operator==(const Opening&, const Opening&) = default;
};

/// Equal slits about the middle of a plate.
struct SlitPattern {
    int count = 2;
    double slitWidth = 1;
    double spacing = 5;

    /// From the outer edge of the first slit to that of the last.
    [[nodiscard]] double extent() const { return (count - 1) * spacing + slitWidth; }
};

[[nodiscard]] inline double sinc(double x) {
    return std::abs(x) < 0.01 ? 1 - x * x / 6 * (1 - x * x / 20) : std::sin(x) / x;
}

/// The share of the power for each unit of frequency, far from the slits. The frequency is the sine
/// of the angle, over the wavelength.
[[nodiscard]] double fraunhofer(const SlitPattern& slits, double frequency);

/// The irradiance far from a round hole, over that in the middle. `x` is π·diameter·frequency.
[[nodiscard]] double airyPattern(double x);

/// What a layer does to one polarisation. The amplitudes are of E for s, and of H for p.
struct LayerResponse {
    std::complex<double> reflected;
    std::complex<double> transmitted;

    [[nodiscard]] double reflectance() const { return std::norm(reflected); }
};

/// For light that arrives at `sine` in the index `before`, by the layer's transfer matrix.
[[nodiscard]] LayerResponse responseOf(const ThinLayer& layer, double wavelength, double before,
                                       double after, double sine, bool isP);

} // namespace fanlight::optics
