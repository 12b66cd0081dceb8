#pragma once

#include "model/scene/material.h"

namespace fanlight::scene {

/// An isosceles prism, placed by its centroid.
struct Prism : Pose {
    double side = 1;
    double apex = 60;
    Material material;

    static constexpr auto type = "prism";
    static constexpr Category category = Category::Glass;
    static QString title() { return scene::tr("Prism"); }
    static std::vector<Offer<Prism>> offers() {
        return {{10, "prism", title(), {.side = 2.5, .material = Material::named("N-SF11")}},
                {20, "right-prism", scene::tr("90° prism"), {.side = 2, .apex = 90}}};
    }

    void describe(Fields& fields) {
        describePlace(fields);
        fields.length("side", scene::tr("Side"), side);
        fields.number("apex", scene::tr("Apex"), apex, {1, 179, 1, "°"});
        material.describe(fields);
    }
    /// Its x is the prism's height, and its y is half of the base.
    Vec2 slope() const { return directionAt(radians(apex) / 2) * side; }
    Shape shape() const {
        const auto [height, half] = slope();
        return polygon({{-half, -height / 3}, {half, -height / 3}, {0, 2 * height / 3}});
    }
    void addTo(optics::Scene& scene) const { material.addTo(scene, shape()); }
    void draw(const Canvas& canvas) const { material.draw(canvas, shape()); }
    void addHandles(Handles& handles) {
        const Vec2 was = slope();
        const Vec2 foot{was.y, -was.x / 3};
        addHandle(handles, foot, [this, foot](Vec2 to) { side *= length(to) / length(foot); });
        addHandle(handles, {0, 2 * was.x / 3}, [this, was](Vec2 to) {
            apex = std::round(2 * degrees(angleOf(Vec2{to.y + was.x / 3, was.y})));
            side = was.y / directionAt(radians(apex) / 2).y;
            at = toWorld({0, (slope().x - was.x) / 3});
        });
    }
    bool operator==(const Prism&) const = default;
};

} // namespace fanlight::scene
