#pragma once

#include "model/scene/placement.h"
#include "optics/diffraction.h"

namespace fanlight::scene {

/// Two absorbing blades with a gap between them. Its heading is the way through.
struct Aperture : Pose {
    double width = 1;
    double gap = 0.2;
    double offset = 0;

    static constexpr auto type = "aperture";
    static constexpr Category category = Category::Screens;
    static QString title() { return scene::tr("Aperture"); }
    static std::vector<Offer<Aperture>> offers() {
        return {{50, type, title(), {.width = 3, .gap = 0.75}}};
    }

    void describe(Fields& fields) {
        describePlace(fields);
        fields.length("width", scene::tr("Width"), width);
        fields.length("gap", scene::tr("Gap"), gap, 0);
        fields.length("offset", scene::tr("Gap's offset"), offset, -maxCoordinate);
    }
    Line blade(double side) const {
        return {toWorld({0, side * width / 2}), toWorld({0, offset + side * gap / 2})};
    }
    Shape shape() const { return Line{blade(-1).from, blade(1).from}; }
    void addTo(optics::Scene& scene) const {
        // A narrow gap diffracts in any case, but not an object's light, as it would if it were
        // sharp.
        const bool isSharp = scene.hasPhase && gap * scene.nanometresPerUnit > optics::widestSlit;
        for (const double side : {-1, 1})
            scene.bodies.emplace_back(optics::Absorber{.shape = blade(side), .sharpTo = isSharp});
    }
    void addSolid(const SolidSite& site) const {
        site.world
            .addDisc(lifted(at), lifted(directionAt(radians(angle))), width / 2,
                     optics::solid::Paint(), gap / 2)
            .holeOffset = offset;
    }
    void draw(const Canvas& canvas) const {
        for (const double side : {-1, 1})
            canvas.diagram.line(blade(side).from, blade(side).to, {.ink = Role::Wall, .width = 5});
    }
    std::optional<Fault> fault() const {
        if (gap + 2 * std::abs(offset) > width)
            return Fault{"gap", scene::tr("the gap reaches past the aperture's end")};
        return std::nullopt;
    }
    void addHandles(Handles& handles) {
        addWidthHandles(handles, width);
        addHandle(handles, {0, offset + gap / 2},
                  [this](Vec2 to) { gap = 2 * std::max(0.0, to.y - offset); });
    }
    bool operator==(const Aperture&) const = default;
};

} // namespace fanlight::scene
