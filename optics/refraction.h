#pragma once

#include "optics/angles.h"

#include <optional>

// One face at a time, in angles from the normal. These call the same laws as the tracer.
namespace fanlight::optics {

/// Reflected fractions of the power at a face, for each polarisation.
struct Reflectance {
    double s = 1;
    double p = 1;
    [[nodiscard]] constexpr double unpolarised() const { return (s + p) / 2; }
};

/// Empty under total internal reflection.
[[nodiscard]] std::optional<Radians> refractedAngle(Radians incidence, double fromIndex,
                                                    double toIndex);
[[nodiscard]] Reflectance reflectance(Radians incidence, double fromIndex, double toIndex);

/// Empty when light goes into the denser medium, where there is no such angle.
[[nodiscard]] std::optional<Radians> criticalAngle(double fromIndex, double toIndex);
[[nodiscard]] Radians brewsterAngle(double fromIndex, double toIndex);

/// The path straight through a prism in air, by its two faces.
struct PrismPassage {
    Radians deviation = 0;
    double transmitted = 0; ///< Of unpolarised light, averaged at each face.
};

/// Empty when the second face reflects everything.
[[nodiscard]] std::optional<PrismPassage> throughPrism(Radians incidence, Radians apex,
                                                       double index);

/// Empty when no light can pass straight through.
[[nodiscard]] std::optional<Radians> minimumDeviation(Radians apex, double index);

} // namespace fanlight::optics
