#pragma once

#include "model/scene/axis_dial.h"

namespace fanlight::scene {

/// It delays light along its slow axis by the same distance at every wavelength.
struct WavePlate : Span {
    double axis = 45;        ///< The fast axis, in degrees from s.
    double waves = 0.25;     ///< The delay,
    double wavelength = 532; ///< at this wavelength.

    static constexpr auto type = "wave-plate";
    static constexpr Category category = Category::Filters;
    static QString title() { return scene::tr("Wave plate"); }
    static std::vector<Offer<WavePlate>> offers() { return {{40, type, title(), {upright(2)}}}; }
    void makeIcon() { ends = {{{0, -1.7}, {0, 0}}}; }

    void describe(Fields& fields) {
        describePlace(fields);
        fields.number("axis", scene::tr("Fast axis, from s"), axis, axisRange);
        fields.number("waves", scene::tr("Delay, in waves"), waves, {0, 100, 0.05});
        fields.number("wavelength", scene::tr("At wavelength"), wavelength, wavelengthRange);
    }
    void addTo(optics::Scene& scene) const {
        scene.bodies.emplace_back(
            optics::Film{shape(), {}, optics::Retarder{radians(axis), waves * wavelength}});
    }
    void draw(const Canvas& canvas) const {
        canvas.diagram.line(ends[0], ends[1],
                            {.ink = Role::Refracted, .width = 9, .opacity = 0.35});
        canvas.diagram.line(ends[0], ends[1], {.ink = Role::Refracted, .width = 1.5});
        drawAxisDial(canvas, *this, axis, Role::Refracted);
    }
    bool operator==(const WavePlate&) const = default;
};

} // namespace fanlight::scene
