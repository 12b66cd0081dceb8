#pragma once

#include "model/scene/curves/free_curve.h"
#include "model/scene/material.h"

namespace fanlight::scene {

/// A straight side closes its curve, if that is open.
struct CurvedGlass : FreeCurve {
    Material material;

    static constexpr auto type = "curved-glass";
    static QString title() { return scene::tr("Curved glass"); }
    static std::vector<Offer<CurvedGlass>> offers() {
        return {{50, "graph-glass", scene::tr("f(x) glass"), {sample(Graph, CurveUse::Area, -90)}},
                {60, "bezier-glass", scene::tr("Free glass"), {sample(Bezier, CurveUse::Area)}}};
    }

    void describe(Fields& fields) {
        use = CurveUse::Area;
        describePlace(fields);
        material.describe(fields);
    }
    void addTo(optics::Scene& scene) const { material.addTo(scene, shape()); }
    void draw(const Canvas& canvas) const {
        material.draw(canvas, shape());
        drawFoci(canvas);
    }
    bool operator==(const CurvedGlass&) const = default;
};

} // namespace fanlight::scene
