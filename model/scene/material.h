#pragma once

#include "model/scene/gradient.h"
#include "model/scene/pigment.h"
#include "model/scene/placement.h"

namespace fanlight::scene {

inline constexpr double minIndex = 0.1;

/// What a glass is made of.
struct Material {
    const optics::NamedMaterial* measured = optics::findMaterial("N-BK7"); ///< Null for one's own.
    double index = 1.5; ///< This and the next two count only for one's own.
    double dispersion = 0;
    double absorption = 0;
    bool reflects = true;
    Pigment tint;
    double tintDepth = 1;    ///< The thickness that lets the tint's share through.
    Gradient gradient;       ///< Its formulas stand in for `index` and `absorption`.
    bool isNegative = false; ///< Its index is the negative of what the rest says.

    static Material named(std::string_view name) { return {optics::findMaterial(name)}; }
    bool isGraded() const { return gradient.isInUse(); }
    void describe(Fields& fields);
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
