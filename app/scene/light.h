#pragma once

#include "app/scene/placement.h"

namespace fanlight::scene {

/// What every source gives off.
struct Light {
    std::optional<double> wavelength; ///< It is empty for white light.
    double power = 1;
    optics::Polarisation polarisation = optics::Polarisation::None;

    /// `afterRecolouring` runs when the inspector changes between white and one wavelength.
    void describe(Fields& fields, std::function<void()> afterRecolouring = {}) {
        const auto colour =
            chapters::choice("colour", scene::tr("Colour"), {scene::tr("White"), scene::tr("One")});
        fields.wavelength(wavelength, colour).afterEdit = std::move(afterRecolouring);
        fields.number("power", scene::tr("Power"), power, {0, 1e6, 0.1});
        fields.choice("polarisation", scene::tr("Polarisation"), polarisation, "none s p",
                      {scene::tr("None"), QStringLiteral("s"), QStringLiteral("p")});
    }
    /// Adds a lamp to the scene, for the caller to give it a width or a spread.
    optics::Lamp& addLamp(optics::Scene& scene, const Pose& pose) const {
        return scene.lamps.emplace_back(optics::Lamp{.at = pose.at,
                                                     .angle = radians(pose.angle),
                                                     .power = power,
                                                     .wavelength = wavelength,
                                                     .polarisation = polarisation});
    }
    chapters::Ink ink() const {
        return wavelength ? chapters::Ink(chapters::hueOf(*wavelength)) : Role::Incident;
    }
    /// Draws a case with a stripe in the light's colour. Both are given in pixels from the pose.
    void draw(const Canvas& canvas, const Pose& pose, std::vector<Vec2> outline,
              Vec2 stripeEnd) const {
        for (Vec2& point : outline)
            point = point * canvas.pixel;
        const Polygon body = pose.polygon(outline);
        const Vec2 end = stripeEnd * canvas.pixel;
        canvas.diagram.outline(body, {.ink = Role::Paper, .width = 0, .fill = 1});
        canvas.diagram.outline(body, {.ink = Role::Muted, .width = 1.5, .fill = 0.3});
        canvas.diagram.line(pose.toWorld({end.x, -end.y}), pose.toWorld(end),
                            {.ink = ink(), .width = 3});
    }
    bool operator==(const Light&) const = default;
};

} // namespace fanlight::scene
