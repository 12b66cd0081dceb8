#pragma once

#include "model/scene/placement.h"

namespace fanlight::scene {

struct Absorber : Contour {
    static constexpr auto type = "absorber";
    static constexpr Category category = Category::Screens;
    static QString title() { return scene::tr("Absorber"); }
    static std::vector<Offer<Absorber>> offers() {
        return {{40, type, title(), {through({{0, -1.25}, {0, 1.25}})}}};
    }

    void describe(Fields& fields) {
        describePlace(fields, Forms::AreasOrLine);
        describeCorner(fields, Forms::AreasOrLine);
    }
    void addTo(optics::Scene& scene) const { scene.bodies.emplace_back(optics::Absorber{shape()}); }
    void draw(const Canvas& canvas) const {
        if (isLine())
            canvas.diagram.path(points, {.ink = Role::Wall, .width = 5});
        else if (canvas.inked)
            canvas.diagram.path(pathOf(shape(), canvas.pixel),
                                {.ink = Role::Wall, .width = 1.5, .fill = 0.7});
    }
    bool operator==(const Absorber&) const = default;
};

} // namespace fanlight::scene
