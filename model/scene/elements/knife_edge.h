#pragma once

#include "model/scene/placement.h"

namespace fanlight::scene {

/// A blade whose second end is sharp, and throws fringes beside its shadow.
struct KnifeEdge : Span {
    static constexpr auto type = "knife-edge";
    static constexpr Category category = Category::Filters;
    static QString title() { return scene::tr("Knife edge"); }
    static std::vector<Offer<KnifeEdge>> offers() {
        return {{70, type, title(), {between({0, -2}, {0, 0})}}};
    }
    void makeIcon() { ends = {{{0, -1.5}, {0, 1.5}}}; }

    void describe(Fields& fields) { describePlace(fields, pivot()); }
    Vec2 pivot() const { return ends[1]; }
    void addTo(optics::Scene& scene) const {
        scene.bodies.emplace_back(optics::Absorber{.shape = shape(), .sharpTo = true});
    }
    QStringList facts() const {
        return {scene::tr("Its fringes show on a screen or a detector behind it")};
    }
    void draw(const Canvas& canvas) const {
        const Vec2 side = leftOf(along()) * (3.5 * canvas.pixel);
        const Vec2 shoulder = ends[1] - along() * std::min(18 * canvas.pixel, length() / 2);
        canvas.diagram.path(
            {ends[0] + side, shoulder + side, ends[1], shoulder - side, ends[0] - side},
            {.ink = Role::Wall, .width = 0, .fill = 1});
    }
    bool operator==(const KnifeEdge&) const = default;
};

} // namespace fanlight::scene
