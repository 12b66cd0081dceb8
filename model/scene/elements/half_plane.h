#pragma once

#include "model/scene/material.h"

namespace fanlight::scene {

/// Glass that fills everything to the right of its heading.
struct HalfPlane : Pose {
    Material material;

    static constexpr auto type = "half-plane";
    static constexpr Category category = Category::Glass;
    static QString title() { return scene::tr("Endless surface"); }
    static std::vector<Offer<HalfPlane>> offers() {
        return {{90, "surface", scene::tr("Surface"), {.material = Material::named("water")}}};
    }

    void describe(Fields& fields) {
        describePlace(fields);
        material.describe(fields);
    }
    Shape shape() const { return Circle{at, 0}; }
    /// Enough of it to cover a box. Having this function is what makes an element endless.
    Polygon shapeWithin(const Box& within) const {
        const Vec2 middle = toLocal(within.centre());
        const double reach = length(within.size()) + std::abs(middle.y);
        return box({{middle.x - reach, -reach}, {middle.x + reach, 0}}).outline;
    }
    void addTo(optics::Scene& scene) const { material.addTo(scene, shapeWithin(scene.bounds.box)); }
    void addSolid(const SolidSite& site) const {
        optics::Glass glass = site.glass();
        glass.shape = shapeWithin(site.room.grown((site.world.isRoomLit  ? 0.01
                                                   : material.isGraded() ? 1
                                                                         : 100) *
                                                  length(site.room.size())));
        site.world.addExtruded(glass);
    }
    void draw(const Canvas& canvas) const {
        material.draw(canvas, shapeWithin(canvas.diagram.view));
    }
    Silhouette silhouette(const Box& view, double) const {
        const Line surface = shapeWithin(view).side(2);
        return {{{surface.from, surface.to}}};
    }
    bool operator==(const HalfPlane&) const = default;
};

} // namespace fanlight::scene
