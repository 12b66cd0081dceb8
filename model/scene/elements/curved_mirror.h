#pragma once

#include "model/scene/band.h"
#include "model/scene/curves/free_curve.h"

namespace fanlight::scene {

/// With a band, it reflects only that, and other light passes.
struct CurvedMirror : FreeCurve {
    double reflectance = 1;
    Band band;

    static constexpr auto type = "curved-mirror";
    static QString title() { return scene::tr("Curved mirror"); }
    static std::vector<Offer<CurvedMirror>> offers() {
        return {{10, "ellipse", scene::tr("Ellipse"), {sample(Conic, CurveUse::Line, 180, 1)}},
                {20, "graph-mirror", scene::tr("f(x) mirror"), {sample(Graph, CurveUse::Line)}},
                {30, "bezier-mirror", scene::tr("Free mirror"), {sample(Bezier, CurveUse::Line)}}};
    }

    void describe(Fields& fields) {
        describePlace(fields);
        fields.number("reflectance", scene::tr("Reflectance"), reflectance, {0, 1});
        band.describe(fields, Need::Optional);
    }
    void addTo(optics::Scene& scene) const {
        for (optics::Outline& strand : splitIntoStrands(shape())) {
            if (band.centre)
                scene.bodies.emplace_back(
                    optics::Film{std::move(strand), {reflectance, 0, 0, band.optical()}});
            else
                scene.bodies.emplace_back(optics::Mirror{std::move(strand), reflectance});
        }
    }
    void draw(const Canvas& canvas) const {
        for (const optics::Outline& strand : splitIntoStrands(shape())) {
            const std::vector<Vec2> path = pathOf(strand, canvas.pixel);
            canvas.diagram.path(
                path, {.ink = band.centre ? band.ink() : Role::Glass, .width = 6, .opacity = 0.45});
            canvas.diagram.path(path, {.width = 2});
        }
        drawFoci(canvas);
    }
    bool operator==(const CurvedMirror&) const = default;
};

} // namespace fanlight::scene
