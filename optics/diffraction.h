#pragma once

#include "optics/finish.h"

#include <complex>
#include <span>

// Closed forms and sums for light at its true scale. Lengths may be in any one unit.
namespace fanlight::optics {

/// A stretch of a plate that light gets through, in distances from the plate's middle.
struct Opening {
    double from = 0;
    double to = 0;

    [[nodiscard]] double width() const { return to - from; }
    [[nodiscard]] double middle() const { return (from + to) / 2; }
    friend bool operator==(const Opening&, const Opening&) = default;
};

[[nodiscard]] std::vector<Opening> openingsOf(const SlitPattern& slits);

/// The share of the power for each unit of frequency, far from the slits. The frequency is the sine
/// of the angle, over the wavelength.
[[nodiscard]] double fraunhofer(const SlitPattern& slits, double frequency);

/// The irradiance far from a round hole, over that in the middle. `x` is π·diameter·frequency.
[[nodiscard]] double airyPattern(double x);

/// One of the rays that leave a set of slits.
struct DiffractedRay {
    double frequency = 0; ///< The change in the sine of its angle, over the wavelength.
    double share = 0;
};

/// Fraunhofer's pattern as rays, in rising order. They are close together over its first lobes,
/// and far apart beyond. Their shares add up to 1.
[[nodiscard]] std::vector<DiffractedRay> diffractedRaysOf(const SlitPattern& slits);
/// The same for any openings, in rising order.
[[nodiscard]] std::vector<DiffractedRay> diffractedRaysOf(std::span<const Opening> openings,
                                                          int fineness);

/// Light on a set of slits. The slits lie along y, and it goes on toward +x.
struct Illumination {
    double wavelength = 1;
    double sine = 0;      ///< Of its angle from the normal, toward +y.
    double curvature = 0; ///< One over the distance back to its source.
};

/// The flow of power at a point, for a power of 1 through the slits, by the Rayleigh–Sommerfeld
/// sum.
[[nodiscard]] Vec2 flowBeyond(std::span<const Opening> openings, const Illumination& light,
                              Vec2 point);

/// The irradiance beside a straight edge's shadow, over that with no edge. `v` is Fresnel's
/// variable, and is negative in the shadow.
[[nodiscard]] double besideAnEdge(double v);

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
