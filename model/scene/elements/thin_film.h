#pragma once

#include "model/scene/placement.h"

namespace fanlight::scene {

/// A soap film, or a coating if it lies on glass. Its two reflections interfere.
struct ThinFilm : Span {
    double index = 1.33;
    double thickness = 300; ///< In nanometres, whatever the scene's unit.

    static constexpr auto type = "thin-film";
    static constexpr Category category = Category::Filters;
    static QString title() { return scene::tr("Thin film"); }
    static std::vector<Offer<ThinFilm>> offers() { return {{80, type, title(), {slanted()}}}; }

    void describe(Fields& fields) {
        describePlace(fields);
        fields.number("thickness", scene::tr("Thickness"), thickness, {0, 5000, 5, "nm"});
        fields.number("n", scene::tr("Index"), index, {1, 5});
    }
    void addTo(optics::Scene& scene) const {
        scene.bodies.emplace_back(
            optics::Film{shape(), {1, 0, 0}, optics::ThinLayer{index, thickness}});
    }
    QStringList facts() const {
        return {scene::tr("Snap it to the face of a glass to make it a coating")};
    }
    void draw(const Canvas& canvas) const {
        canvas.diagram.line(ends[0], ends[1], {.ink = Role::S, .width = 6, .opacity = 0.35});
        canvas.diagram.line(ends[0], ends[1], {.ink = Role::P, .width = 1.5});
    }
    QString addWaveForm(optics::Scene&) const { return scene::tr("Use a thin slab instead."); }
    bool operator==(const ThinFilm&) const = default;
};

} // namespace fanlight::scene
