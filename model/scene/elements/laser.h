#pragma once

#include "model/scene/light.h"

namespace fanlight::scene {

struct Laser : Pose {
    Light light;
    double waist = 0; ///< Half of the beam's width.
    int rays = optics::usualWhiteRays;
    bool jitter = true; ///< Without it, white light's wavelengths are evenly spaced.

    static constexpr auto type = "laser";
    static constexpr Category category = Category::Light;
    static QString title() { return scene::tr("Laser"); }
    static std::vector<Offer<Laser>> offers() { return {{10, "laser", title(), {}}}; }
    void makeIcon() { at.x = 0.6; }

    void describe(Fields& fields) {
        describePlace(fields, Need::Required);
        // One ray is enough for a thin beam of one wavelength.
        light.describe(
            fields, [this] { rays = light.wavelength && waist == 0 ? 1 : optics::usualWhiteRays; });
        if (fields.source && light.wavelength)
            rays = 1;
        fields.length("waist", scene::tr("Half-width"), waist, 0).afterEdit = [this] {
            if (waist > 0 && rays == 1)
                rays = optics::usualWhiteRays;
        };
        fields.count("rays", scene::tr("Rays"), rays, 1, maxRays);
        // Only a chapter's figure turns it off, so the inspector does not offer it.
        if (const auto node = fields.input("jitter"))
            jitter = node->flagOr(true);
        if (!jitter)
            fields.output("jitter", false);
    }
    Shape shape() const { return Circle{at, waist}; }
    void addTo(optics::Scene& scene) const {
        scene.lasers.push_back({at, radians(angle), light.power, light.wavelength, rays, waist,
                                light.polarisation, jitter, optics::noBody, light.spectrum(),
                                light.coherence});
    }
    void draw(const Canvas& canvas) const {
        const double half = std::max(8.0, waist / canvas.pixel + 3);
        light.draw(
            canvas, *this,
            {{0, half - 3}, {-7, half}, {-48, half}, {-48, -half}, {-7, -half}, {0, 3 - half}},
            {-14, half - 2});
    }
    Silhouette silhouette(const Box&, double pixel) const {
        const double half = std::max(9 * pixel, waist);
        return box({{-48 * pixel, -half}, {0, half}});
    }
    void illustrate(const Canvas& canvas) const {
        const Vec2 view = canvas.diagram.view.size();
        drawLamp(canvas.diagram, at, radians(angle),
                 std::max(0.045 * std::min(view.x, view.y), 2 * waist));
    }
    bool operator==(const Laser&) const = default;
};

} // namespace fanlight::scene
