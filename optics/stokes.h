#pragma once

#include "optics/angles.h"

#include <complex>

// A ray's s is out of the page, and its p is to its left. Angles run from s toward p.
namespace fanlight::optics {

/// A Stokes vector, divided by the power. All three are zero for unpolarised light.
struct Stokes {
    double q = 0; ///< The share in s, less the share in p.
    double u = 0; ///< The same at +45° and −45°.
    double v = 0; ///< Positive when the field turns clockwise, as seen looking into the beam.

    /// `coherence` is the correlation of p with s. A face changes only its phase.
    [[nodiscard]] static Stokes of(double pShare, std::complex<double> coherence);
    [[nodiscard]] double pShare() const { return (1 - q) / 2; }
    [[nodiscard]] std::complex<double> coherence() const;

    /// The share of the power that is polarised.
    [[nodiscard]] double degree() const { return std::sqrt(q * q + u * u + v * v); }
    /// The direction of the ellipse's long axis.
    [[nodiscard]] Radians axis() const { return angleOf({q, u}) / 2; }
    /// The angle whose tangent is the short axis over the long one. It has the sign of `v`.
    [[nodiscard]] Radians ellipticity() const { return angleOf({length(Vec2{q, u}), v}) / 2; }
};

[[nodiscard]] Stokes linearlyPolarised(Radians axis);
/// The share of the power that an ideal polariser passes.
[[nodiscard]] double passedByPolariser(const Stokes& light, Radians axis);
/// The light after a wave plate that delays the slow axis by `phase`.
[[nodiscard]] Stokes retarded(const Stokes& light, Radians fastAxis, Radians phase);
/// Fresnel's amplitudes for s and for p at a bare face. `ratio` is n₁/n₂.
[[nodiscard]] std::pair<std::complex<double>, std::complex<double>>
reflectedAmplitudes(double cosIn, double ratio);
/// The turn in the phase of p against s, on reflection from a bare face.
[[nodiscard]] std::complex<double> reflectionPhase(double cosIn, double ratio);

} // namespace fanlight::optics
