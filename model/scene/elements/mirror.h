#pragma once

#include "model/scene/fine_screws.h"

namespace fanlight::scene {

struct Mirror : CurvedSpan {
    double reflectance = 1;
    FineScrews screws;

    static constexpr auto type = "mirror";
    static constexpr Category category = Category::Mirrors;
    static QString title() { return scene::tr("Mirror"); }
    static std::vector<Offer<Mirror>> offers() {
        return {{10, "mirror", scene::tr("Plane"), {{slanted()}}},
                {20, "circular", scene::tr("Spherical"), {{upright(3), 0.2}}},
                {30, "parabolic", scene::tr("Parabolic"), {{upright(3), 0.375, Curve::Parabola}}}};
    }

    void describe(Fields& fields) {
        describePlace(fields);
        fields.number("reflectance", scene::tr("Reflectance"), reflectance, {0, 1});
        screws.describe(fields);
    }
    void addTo(optics::Scene& scene) const {
        scene.bodies.emplace_back(optics::Mirror{screws.shapeOf(*this, scene), reflectance});
    }
    void draw(const Canvas& canvas) const {
        const std::vector<Vec2> path = pathOf(shape(), canvas.pixel);
        if (!canvas.inked)
            canvas.diagram.path(path, {.ink = Role::Glass, .width = 6, .opacity = 0.45});
        canvas.diagram.path(path, {.width = canvas.inked ? 2.5 : 2});
    }
    void illustrate(const Canvas& canvas) const {
        drawMirror(canvas.diagram, pathOf(shape(), canvas.pixel));
    }
    bool operator==(const Mirror&) const = default;
};

} // namespace fanlight::scene
