#pragma once

#include "model/scene/band.h"

namespace fanlight::scene {

/// It reflects its band, and passes the rest.
struct Dichroic : CurvedSpan {
    Band band{540};

    static constexpr auto type = "dichroic";
    static constexpr Category category = Category::Mirrors;
    static QString title() { return scene::tr("Dichroic mirror"); }
    static std::vector<Offer<Dichroic>> offers() {
        return {{50, "dichroic", scene::tr("Dichroic"), {{slanted()}, {450, 55}}}};
    }

    void describe(Fields& fields) {
        describePlace(fields);
        band.describe(fields, Need::Required);
    }
    void addTo(optics::Scene& scene) const {
        scene.bodies.emplace_back(optics::Film{shape(), {1, 0, 0, band.optical()}});
    }
    void draw(const Canvas& canvas) const {
        const std::vector<Vec2> path = pathOf(shape(), canvas.pixel);
        canvas.diagram.path(path, {.ink = band.ink(), .width = 6, .opacity = 0.7});
        canvas.diagram.path(path, {.width = 1.5});
    }
    bool operator==(const Dichroic&) const = default;
};

} // namespace fanlight::scene
