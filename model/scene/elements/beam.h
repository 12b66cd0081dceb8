#pragma once

#include "model/scene/light.h"
#include "optics/waves/wave_setup.h"

namespace fanlight::scene {

/// Parallel rays across a width. Each of them may fan out over a spread.
struct Beam : Pose {
    Light light;
    double width = 1;
    int rays = 24;
    double spread = 0;
    int directions = 1;
    bool lambertian = false;

    static constexpr auto type = "beam";
    static constexpr Category category = Category::Light;
    static QString title() { return scene::tr("Parallel beam"); }
    static std::vector<Offer<Beam>> offers() {
        return {{20, "beam", scene::tr("Beam"), {.light = {532}, .width = 1.5, .rays = 9}}};
    }
    void makeIcon() { *this = {{.at = {-1.3, 0}}, light, 2.8, 4}; }

    void describe(Fields& fields) {
        describePlace(fields, Need::Required);
        light.describe(fields);
        fields.length("width", scene::tr("Width"), width);
        fields.count("rays", scene::tr("Rays"), rays, 1, maxRays);
        fields.number("spread", scene::tr("Spread"), spread, {0, 720, 1, "°"}).afterEdit = [this] {
            if (spread == 0 || directions == 1)
                directions = spread == 0 ? 1 : 5;
        };
        fields.count("directions", scene::tr("Directions"), directions, 1, maxRays).isShown =
            spread > 0;
        fields.toggle("lambertian", scene::tr("Lambertian"), lambertian).isShown = spread > 0;
    }
    Shape shape() const { return Line{toWorld({0, -width / 2}), toWorld({0, width / 2})}; }
    void addTo(optics::Scene& scene) const {
        optics::Lamp& lamp = light.addLamp(scene, *this);
        lamp.width = width;
        lamp.places = rays;
        lamp.spread = radians(spread);
        lamp.directions = directions;
        lamp.lambertian = lambertian;
    }
    void draw(const Canvas& canvas) const {
        const double half = std::max(4.0, width / canvas.pixel / 2);
        light.draw(
            canvas, *this,
            {{0, half}, {-8, half}, {-12, half - 3}, {-12, 3 - half}, {-8, -half}, {0, -half}},
            {-2, half - 2});
    }
    Silhouette silhouette(const Box&, double pixel) const {
        return box({{-12 * pixel, -width / 2}, {0, width / 2}});
    }
    void addHandles(Handles& handles) { addWidthHandles(handles, width); }
    QString addWaveForm(optics::Scene& scene) const {
        addTo(scene);
        return radians(spread) > optics::widestWaveSpread
                   ? scene::tr("Give it a spread of at most 150°, or use a point source.")
                   : QString();
    }
    void illustrate(const Canvas& canvas) const {
        canvas.diagram.outline(box({{-22 * canvas.pixel, -width / 2}, {0, width / 2}}).outline,
                               {.ink = Role::Muted, .width = 1.5, .fill = 0.4});
    }
    bool operator==(const Beam&) const = default;
};

} // namespace fanlight::scene
