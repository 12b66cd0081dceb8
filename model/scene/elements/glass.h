#pragma once

#include "model/scene/material.h"

namespace fanlight::scene {

/// Glass of any outline, or a disc of it.
struct Glass : Contour {
    Material material;

    static constexpr auto type = "glass";
    static constexpr Category category = Category::Glass;
    static QString title() { return scene::tr("Glass"); }
    static std::vector<Offer<Glass>> offers() {
        const Contour outline{.points = {{-1.25, -1}, {1.25, -1}, {1, 1}, {-1, 0.5}},
                              .bulges = {0, 0.4, 0, 0}};
        Material luneburg{nullptr};
        luneburg.gradient = {
            .index = Formula(QStringLiteral("sqrt(2 - x^2 - y^2)"), files::words("x y lambda")),
            .scale = 1.25};
        return {{50, "disc", scene::tr("Disc"), {{.disc = {{}, 1.25}}}},
                {85, "graded", scene::tr("Graded"), {{.disc = {{}, 1.25}}, luneburg}},
                {80, "outline", scene::tr("Outline"), {outline}}};
    }
    /// Any closed shape, with corners and sides that can be dragged.
    static Glass outlining(const Shape& shape, const Material& material) {
        Contour outline = of(shape);
        if (const Circle round = outline.disc; outline.isDisc())
            outline = {.points = {round.centre + Vec2{0, round.radius},
                                  round.centre - Vec2{0, round.radius}},
                       .bulges = {1, 1}};
        outline.bulges.resize(outline.points.size());
        return {outline, material};
    }

    void describe(Fields& fields) {
        describePlace(fields, Forms::Areas);
        material.describe(fields);
        describeCorner(fields, Forms::Areas);
    }
    void addTo(optics::Scene& scene) const { material.addTo(scene, shape()); }
    void draw(const Canvas& canvas) const { material.draw(canvas, shape()); }
    QStringList facts() const {
        if (isDisc())
            return {};
        return {
            scene::tr("Double-click a side's handle to add a corner, or a corner to remove it")};
    }
    void addHandles(Handles& handles) { Contour::addHandles(handles, Forms::Areas); }
    bool operator==(const Glass&) const = default;
};

} // namespace fanlight::scene
