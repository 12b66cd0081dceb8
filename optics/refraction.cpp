#include "optics/refraction.h"

#include "optics/scalar_laws.h"

namespace fanlight::optics {
namespace {

/// Never zero, where Fresnel's equations would divide zero by zero.
double cosineOf(Radians incidence) {
    return std::max(directionAt(incidence).x, 1e-12);
}

} // namespace

std::optional<Radians> refractedAngle(Radians incidence, double fromIndex, double toIndex) {
    const double ratio = fromIndex / toIndex;
    const double cosOut = scalar::refractedCosine(cosineOf(incidence), ratio);
    if (cosOut == 0)
        return std::nullopt;
    return angleOf({cosOut, ratio * directionAt(incidence).y});
}

Reflectance reflectance(Radians incidence, double fromIndex, double toIndex) {
    const double ratio = fromIndex / toIndex;
    const double cosIn = cosineOf(incidence);
    const auto [s, p] = scalar::fresnel(cosIn, scalar::refractedCosine(cosIn, ratio), ratio);
    return {s, p};
}

std::optional<Radians> criticalAngle(double fromIndex, double toIndex) {
    if (fromIndex <= toIndex)
        return std::nullopt;
    return angleWithSine(toIndex / fromIndex);
}

Radians brewsterAngle(double fromIndex, double toIndex) {
    return angleOf({fromIndex, toIndex});
}

std::optional<PrismPassage> throughPrism(Radians incidence, Radians apex, double index) {
    const auto inside = refractedAngle(incidence, 1, index);
    const auto leaving = inside ? refractedAngle(apex - *inside, index, 1) : std::nullopt;
    if (!inside || !leaving)
        return std::nullopt;
    return PrismPassage{incidence + *leaving - apex,
                        (1 - reflectance(incidence, 1, index).unpolarised()) *
                            (1 - reflectance(apex - *inside, index, 1).unpolarised())};
}

std::optional<Radians> minimumDeviation(Radians apex, double index) {
    const auto leaving = refractedAngle(apex / 2, index, 1);
    return leaving ? std::optional(2 * *leaving - apex) : std::nullopt;
}

} // namespace fanlight::optics
