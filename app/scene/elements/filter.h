#pragma once

#include "app/scene/band.h"

namespace fanlight::scene {

/// It passes its band, and absorbs the rest.
struct Filter : Contour {
    Band band{540};

    static constexpr auto type = "filter";
    static constexpr Category category = Category::ThinParts;
    static QString title() { return scene::tr("Colour filter"); }
    static std::vector<Offer<Filter>> offers() {
        return {{20, type, scene::tr("Filter"), {through({{0, -1}, {0, 1}})}}};
    }

    void describe(Fields& fields) {
        describePlace(fields, Forms::AreasOrLine);
        band.describe(fields, Need::Required);
        describeCorner(fields, Forms::AreasOrLine);
    }
    void addTo(optics::Scene& scene) const {
        const Band stopped{band.centre, band.eitherSide, !band.inverted};
        scene.bodies.emplace_back(optics::Film{shape(), {0, 0, 0, stopped.optical()}});
    }
    void draw(const Canvas& canvas) const {
        canvas.diagram.path(pathOf(shape(), canvas.pixel),
                            {.ink = band.ink(), .width = 8, .opacity = 0.6});
    }
    bool operator==(const Filter&) const = default;
};

} // namespace fanlight::scene
