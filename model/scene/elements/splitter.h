#pragma once

#include "model/scene/band.h"
#include "model/scene/fine_screws.h"

namespace fanlight::scene {

struct Splitter : Span {
    double passed = 0.5; ///< The rest is reflected.
    Band band;
    FineScrews screws;

    static constexpr auto type = "splitter";
    static constexpr Category category = Category::Mirrors;
    static QString title() { return scene::tr("Splitter"); }
    static std::vector<Offer<Splitter>> offers() { return {{40, type, title(), {slanted()}}}; }

    void describe(Fields& fields) {
        describePlace(fields);
        fields.number("transmittance", scene::tr("Passes"), passed, {0, 1});
        band.describe(fields, Need::Optional);
        screws.describe(fields);
    }
    void addTo(optics::Scene& scene) const {
        scene.bodies.emplace_back(optics::Film{screws.shapeOf(*this, scene),
                                               {1 - passed, passed, passed, band.optical()}});
    }
    void draw(const Canvas& canvas) const {
        canvas.diagram.line(ends[0], ends[1], {.ink = band.ink(), .width = 6, .opacity = 0.22});
        canvas.diagram.line(ends[0], ends[1], {.width = 1.5, .dashed = true});
    }
    bool operator==(const Splitter&) const = default;
};

} // namespace fanlight::scene
