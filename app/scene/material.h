#pragma once

#include "app/scene/gradient.h"
#include "app/scene/pigment.h"
#include "app/scene/placement.h"

namespace fanlight::scene {

inline constexpr double minIndex = 0.1;

/// All but the last are optics::realMaterials(), in their order.
enum class Substance : std::uint8_t {
    Water,
    Silica,
    Acrylic,
    Crown,
    Flint,
    DenseFlint,
    Diamond,
    Own
};

/// What a glass is made of.
struct Material {
    Substance substance = Substance::Crown;
    double index = 1.5; ///< This and the next two count only for Substance::Own.
    double dispersion = 0;
    double absorption = 0;
    bool reflects = true;
    Pigment tint;
    double tintDepth = 1;    ///< The thickness that lets the tint's share through.
    Gradient gradient;       ///< Its formulas stand in for `index` and `absorption`.
    bool isNegative = false; ///< Its index is the negative of what the rest says.

    bool isGraded() const { return gradient.isInUse(); }
    void describe(Fields& fields);
    /// Null for a material of one's own.
    const optics::NamedMaterial* measured() const;
    /// Without its gradient.
    optics::Material optical() const;
    double yellowIndex() const { return optical().indexAt(optics::sodiumD); }
    void addTo(optics::Scene& scene, const Shape& shape) const;
    void draw(const Canvas& canvas, const Shape& shape) const;
    std::optional<Fault> fault() const;
    QStringList facts() const;
    bool operator==(const Material& other) const;
};

} // namespace fanlight::scene
