#pragma once

#include "chapters/snell/media.h"
#include "optics/refraction.h"

namespace fanlight::chapters {

/// One ray meeting one face, as set by the parameters `angle`, `n`, `leaving` and `outside`.
struct RayAtFace {
    Q_DECLARE_TR_FUNCTIONS(fanlight::chapters::RayAtFace)

public:
    explicit RayAtFace(const Values& values);
    /// The angle is in degrees.
    RayAtFace(double angle, double below, double above, bool isLeaving);

    /// All but `outside`, which goes after a figure's own.
    [[nodiscard]] static std::vector<Parameter> parameters(double angle, double index);
    /// The everyday material that has this index, if there is one.
    [[nodiscard]] static QString materialName(double index);
    /// The share that reflects, of light with this source's polarisation.
    [[nodiscard]] double reflected() const {
        return mix(reflectance.s, reflectance.p, pShareOf(polarisation));
    }
    [[nodiscard]] Diagram diagram() const;
    [[nodiscard]] scene::Document bench() const;

    bool leaving;
    double inside;  ///< The index below the face.
    double outside; ///< The index above it.
    double fromIndex;
    double toIndex;
    Radians incidence;
    std::optional<Radians> refracted;
    std::optional<Radians> critical;
    Reflectance reflectance;
    Polarisation polarisation = Polarisation::None;
    std::optional<double> wavelength; ///< With one, the rays are drawn in its colour.
};

[[nodiscard]] inline std::optional<double> degreesIfAny(std::optional<Radians> angle) {
    return angle ? std::optional(degrees(*angle)) : std::nullopt;
}

} // namespace fanlight::chapters
