#pragma once

#include "model/scene/material.h"

namespace fanlight::scene {

struct Slab : Pose {
    double width = 1;
    double height = 1;
    Material material;

    static constexpr auto type = "slab";
    static constexpr Category category = Category::Glass;
    static QString title() { return scene::tr("Slab"); }
    static std::vector<Offer<Slab>> offers() {
        return {{30, "slab", title(), {.width = 1.5, .height = 3}}};
    }

    void describe(Fields& fields) {
        describePlace(fields);
        fields.length("width", scene::tr("Width"), width);
        fields.length("height", scene::tr("Height"), height);
        material.describe(fields);
    }
    Box local() const { return {{-width / 2, -height / 2}, {width / 2, height / 2}}; }
    Shape shape() const { return box(local()).outline; }
    void addTo(optics::Scene& scene) const { material.addTo(scene, shape()); }
    void draw(const Canvas& canvas) const { material.draw(canvas, shape()); }
    void addHandles(Handles& handles) {
        for (const Vec2 corner : outlineOf(local()).points)
            addHandle(handles, corner, [this, corner](Vec2 to) {
                width = std::abs(to.x + corner.x);
                height = std::abs(to.y + corner.y);
                at = toWorld(mix(to, -corner, 0.5));
            });
    }
    bool operator==(const Slab&) const = default;
};

} // namespace fanlight::scene
