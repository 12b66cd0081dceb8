#pragma once

#include "model/scene/focusing_span.h"

namespace fanlight::scene {

struct IdealLens : FocusingSpan {
    static constexpr auto type = "ideal-lens";
    static constexpr Category category = Category::Lenses;
    static QString title() { return scene::tr("Ideal lens"); }
    static std::vector<Offer<IdealLens>> offers() {
        return {{10, type, scene::tr("Converging"), {}},
                {20, "diverging", scene::tr("Diverging"), {{{}, -2.5}}}};
    }

    void describe(Fields& fields) { describePlace(fields); }
    void addTo(optics::Scene& scene) const {
        scene.bodies.emplace_back(optics::Film{shape(), {.convergence = 1 / focalLength}});
    }
    optics::CardinalPoints cardinalPoints() const { return cardinalPointsAs(false); }
    void draw(const Canvas& canvas) const { drawSign(canvas, Role::Glass); }
    QString addWaveForm(optics::Scene&) const { return scene::tr("Use a glass lens instead."); }
    void illustrate(const Canvas& canvas) const {
        drawThinLens(canvas.diagram, {ends[0], ends[1]}, drawnSag(canvas.pixel));
    }
    bool operator==(const IdealLens&) const = default;
};

} // namespace fanlight::scene
