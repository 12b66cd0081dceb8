#pragma once

#include "model/scene/light.h"

namespace fanlight::scene {

struct Cone : Pose {
    Light light;
    double spread = 30;
    int rays = 24;

    static constexpr auto type = "cone";
    static constexpr Category category = Category::Light;
    static QString title() { return scene::tr("Cone"); }
    static std::vector<Offer<Cone>> offers() {
        return {{40, "cone", title(), {.light = {620}, .rays = 11}}};
    }
    void makeIcon() { *this = {{.at = {-0.6, 0}}, light, 70, 4}; }

    void describe(Fields& fields) {
        describePlace(fields, Need::Required);
        light.describe(fields);
        fields.number("spread", scene::tr("Spread"), spread, {0, 720, 1, "°"});
        fields.count("rays", scene::tr("Rays"), rays, 1, maxRays);
    }
    Shape shape() const { return Circle{at, 0}; }
    void addTo(optics::Scene& scene) const {
        optics::Lamp& lamp = light.addLamp(scene, *this);
        lamp.directions = rays;
        lamp.spread = radians(spread);
    }
    void draw(const Canvas& canvas) const {
        light.draw(canvas, *this, {{0, 10}, {-12, 5}, {-26, 5}, {-26, -5}, {-12, -5}, {0, -10}},
                   {-2, 7});
    }
    Silhouette silhouette(const Box&, double pixel) const {
        return box({{-26 * pixel, -9 * pixel}, {0, 9 * pixel}});
    }
    void addHandles(Handles& handles) {
        addHandle(handles, directionAt(radians(spread) / 2) * (70 * handles.pixel),
                  [this](Vec2 to) { spread = std::round(2 * std::abs(degrees(angleOf(to)))); });
    }
    bool operator==(const Cone&) const = default;
};

} // namespace fanlight::scene
