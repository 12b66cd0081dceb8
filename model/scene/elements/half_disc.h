#pragma once

#include "model/scene/material.h"

namespace fanlight::scene {

/// It is placed by the middle of its flat face.
struct HalfDisc : Pose {
    double radius = 1.5;
    Material material;

    static constexpr auto type = "half-disc";
    static constexpr Category category = Category::Glass;
    static QString title() { return scene::tr("Half-disc"); }
    static std::vector<Offer<HalfDisc>> offers() { return {{40, "half-disc", title(), {}}}; }

    void describe(Fields& fields) {
        describePlace(fields);
        fields.length("radius", scene::tr("Radius"), radius, minSize, Need::Required);
        material.describe(fields);
    }
    Shape shape() const {
        return optics::Outline{polygon({{0, radius}, {0, -radius}}).points, {0, 1}};
    }
    void addTo(optics::Scene& scene) const { material.addTo(scene, shape()); }
    void draw(const Canvas& canvas) const { material.draw(canvas, shape()); }
    void addHandles(Handles& handles) {
        addHandle(handles, {0, -radius}, [this](Vec2 to) { radius = length(to); });
    }
    bool operator==(const HalfDisc&) const = default;
};

} // namespace fanlight::scene
