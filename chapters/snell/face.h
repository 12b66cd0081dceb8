#pragma once

#include "chapters/figure/figure.h"
#include "optics/refraction.h"

#include <QCoreApplication>

namespace fanlight::chapters {

/// One ray meeting one face, as set by the parameters `angle`, `n` and `leaving`.
struct RayAtFace {
    Q_DECLARE_TR_FUNCTIONS(fanlight::chapters::RayAtFace)

public:
    explicit RayAtFace(const Values& values);

    [[nodiscard]] static std::vector<Parameter> parameters(double angle, double index);
    /// The everyday material that has this index, if there is one.
    [[nodiscard]] static QString materialName(double index);
    /// The share that reflects, of light with this source's polarisation.
    [[nodiscard]] double reflected() const {
        return optics::mix(reflectance.s, reflectance.p, optics::pShareOf(polarisation));
    }
    [[nodiscard]] Diagram diagram() const;
    [[nodiscard]] optics::Picture scene() const;

    bool leaving;
    double fromIndex;
    double toIndex;
    optics::Radians incidence;
    std::optional<optics::Radians> refracted;
    std::optional<optics::Radians> critical;
    optics::Reflectance reflectance;
    optics::Polarisation polarisation = optics::Polarisation::None;
    std::optional<double> wavelength; ///< With one, the rays are drawn in its colour.
};

[[nodiscard]] inline std::optional<double> degreesIfAny(std::optional<optics::Radians> angle) {
    return angle ? std::optional(optics::degrees(*angle)) : std::nullopt;
}

} // namespace fanlight::chapters
