#pragma once

#include "chapters/figure/figure.h"
#include "optics/refraction.h"

namespace fanlight::chapters {

/// One ray meeting one face, as set by the parameters `angle`, `n` and `leaving`.
struct RayAtFace {
    explicit RayAtFace(const Values& values);

    [[nodiscard]] static std::vector<Parameter> parameters(double angle, double index);
    [[nodiscard]] Diagram diagram() const;
    [[nodiscard]] optics::Picture scene() const;

    bool leaving;
    double fromIndex;
    double toIndex;
    optics::Radians incidence;
    std::optional<optics::Radians> refracted;
    std::optional<optics::Radians> critical;
    optics::Reflectance reflectance;
};

[[nodiscard]] inline std::optional<double> degreesIfAny(std::optional<optics::Radians> angle) {
    return angle ? std::optional(optics::degrees(*angle)) : std::nullopt;
}

} // namespace fanlight::chapters
