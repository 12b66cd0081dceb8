#pragma once

#include "model/scene/band.h"
#include "model/scene/pigment.h"

namespace fanlight::scene {

/// It passes its band, or its tint's share of each wavelength, and absorbs the rest.
struct Filter : Contour {
    Band band{540};
    Pigment tint;

    static constexpr auto type = "filter";
    static constexpr Category category = Category::Filters;
    static QString title() { return scene::tr("Colour filter"); }
    static std::vector<Offer<Filter>> offers() {
        return {{20, type, scene::tr("Filter"), {through({{0, -1}, {0, 1}})}}};
    }

    void describe(Fields& fields) {
        describePlace(fields, Forms::AreasOrLine);
        tint.describe(fields, "tint", scene::tr("Passes"), scene::tr("A band"));
        const std::size_t first = fields.list.size();
        band.describe(fields, Need::Required);
        for (Field& field : std::span(fields.list).subspan(first))
            field.isShown = tint.isWhite();
        describeCorner(fields, Forms::AreasOrLine);
    }
    void addTo(optics::Scene& scene) const {
        if (!tint.isWhite())
            return scene.bodies.push_back(optics::Film{shape(), {}, optics::Tint{tint.spectrum()}});
        const Band stopped{band.centre, band.eitherSide, !band.inverted};
        scene.bodies.emplace_back(optics::Film{shape(), {0, 0, 0, stopped.optical()}});
    }
    void draw(const Canvas& canvas) const {
        canvas.diagram.path(
            pathOf(shape(), canvas.pixel),
            {.ink = tint.isWhite() ? band.ink() : tint.hue(), .width = 8, .opacity = 0.6});
    }
    bool operator==(const Filter&) const = default;
};

} // namespace fanlight::scene
