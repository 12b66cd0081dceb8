#pragma once

#include "model/scene/fields.h"
#include "optics/hole_mask.h"

namespace fanlight::scene {

/// The shape of a hole, as it is seen along the beam.
struct HoleFace {
    enum class Form : std::uint8_t {
        Circle,
        Square,
        Triangle,
        Hexagon,
        Letter,
        Spider,
        Disc,
        Drawn
    };
    static constexpr int drawingSide = 20;

    Form form = Form::Circle;
    /// Rows from the top, with # for an open cell and a full stop for a closed one.
    QString drawing;

    void describe(Fields& fields);
    /// How many times the shape's own size the opening is. A disc needs room round it.
    [[nodiscard]] double room() const { return form == Form::Disc ? 3 : 1; }
    /// What passes at a point from −½ to ½, with y up.
    [[nodiscard]] double passes(optics::Vec2 point) const;
    [[nodiscard]] optics::HoleMask mask() const;
    bool operator==(const HoleFace&) const = default;
};

} // namespace fanlight::scene
