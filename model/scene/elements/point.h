#pragma once

#include "model/scene/light.h"

namespace fanlight::scene {

struct Point : Pose {
    Light light;
    int rays = 24;

    static constexpr auto type = "point";
    static constexpr Category category = Category::Light;
    static QString title() { return scene::tr("Point source"); }
    static std::vector<Offer<Point>> offers() {
        return {{30, "point", scene::tr("Point"), {.light = {589, 4}, .rays = 72}}};
    }
    void makeIcon() { rays = 12; }

    void describe(Fields& fields) {
        describePlace(fields);
        light.describe(fields);
        fields.count("rays", scene::tr("Rays"), rays, 1, maxRays);
    }
    Shape shape() const { return Circle{at, 0}; }
    void addTo(optics::Scene& scene) const {
        optics::Lamp& lamp = light.addLamp(scene, *this);
        lamp.directions = rays;
        lamp.spread = 2 * optics::pi;
        // The first ray leaves along the source's angle.
        lamp.angle += optics::pi - optics::pi / rays;
    }
    void draw(const Canvas& canvas) const {
        canvas.diagram.outline(Circle{at, 9 * canvas.pixel},
                               {.ink = Role::Muted, .width = 1.5, .fill = 0.3});
        canvas.diagram.outline(Circle{at, 4 * canvas.pixel},
                               {.ink = light.ink(), .width = 0, .fill = 1});
    }
    Silhouette silhouette(const Box&, double pixel) const {
        return {outlineOf(Circle{at, 10 * pixel}), true};
    }
    bool operator==(const Point&) const = default;
};

} // namespace fanlight::scene
