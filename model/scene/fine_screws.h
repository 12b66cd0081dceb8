#pragma once

#include "model/scene/placement.h"

namespace fanlight::scene {

/// Moves and turns a part by less than a hand could, as the screws of a mirror's mount do.
struct FineScrews {
    double shift = 0; ///< In nanometres, to the left of the part's line.
    double tilt = 0;  ///< In milliradians, anticlockwise.

    void describe(Fields& fields) {
        fields.number("screw", scene::tr("Fine screw"), shift, {-1e7, 1e7, 5, "nm"});
        const double middle = 2000 * std::round(shift / 2000 - std::copysign(1e-9, shift));
        fields.extra(shift != 0).sliderRange = {middle - 1000, middle + 1000};
        fields.number("tilt", scene::tr("Fine tilt"), tilt, {-100, 100, 0.005, "mrad"});
        fields.extra(tilt != 0).sliderRange = {-1, 1};
    }
    /// The part where the light meets it.
    template <class Part>
    [[nodiscard]] Shape shapeOf(Part part, const optics::Scene& scene) const {
        const Vec2 pivot = part.pivot();
        const Vec2 step = leftOf(part.along()) * (shift / scene.nanometresPerUnit);
        for (Vec2& end : part.ends)
            end = (tilt == 0 ? end : pivot + rotated(end - pivot, directionAt(tilt / 1000))) + step;
        return part.shape();
    }
    bool operator==(const FineScrews&) const = default;
};

} // namespace fanlight::scene
