#pragma once

#include "model/scene/placement.h"
#include "optics/diffraction.h"

namespace fanlight::scene {

/// A plate with equal slits about its middle, which diffract light. Its heading is the way through.
struct Slits : Pose {
    double width = 1;
    int count = 2;
    double slitWidth = 0.05;
    double spacing = 0.25;

    static constexpr auto type = "slits";
    static constexpr Category category = Category::Filters;
    static QString title() { return scene::tr("Slits"); }
    static std::vector<Offer<Slits>> offers() {
        return {{60, type, title(), {{}, 3, 2, 0.2, 0.8}}};
    }

    void describe(Fields& fields) {
        describePlace(fields);
        fields.count("count", scene::tr("Slits"), count, 1, 100).afterEdit = [this] { widen(); };
        fields.length("slitWidth", scene::tr("Slit width"), slitWidth).afterEdit = [this] {
            widen();
        };
        Field& between = fields.length("spacing", scene::tr("Spacing"), spacing, 0);
        between.isShown = count > 1;
        between.afterEdit = [this] { widen(); };
        fields.length("width", scene::tr("Plate width"), width);
    }
    optics::SlitPattern pattern() const { return {count, slitWidth, spacing}; }
    void widen() { width = std::max(width, pattern().extent()); }
    std::optional<Fault> fault() const {
        constexpr int mostWidths = 5000;
        if (count > 1 && spacing < slitWidth)
            return Fault{
                "spacing",
                scene::tr("the slits overlap, since their spacing is less than their width")};
        if (pattern().extent() > width * (1 + 1e-12))
            return Fault{"width", scene::tr("the slits reach past the plate's ends")};
        if (pattern().extent() > mostWidths * slitWidth)
            return Fault{
                "slitWidth",
                scene::tr("the slits may span at most %L1 of their own widths").arg(mostWidths)};
        return std::nullopt;
    }
    Shape shape() const { return Line{toWorld({0, -width / 2}), toWorld({0, width / 2})}; }
    /// The solid parts of the plate.
    std::vector<Line> bars() const {
        std::vector<Line> solid;
        double from = -width / 2;
        for (int slit = 0; slit <= count; ++slit) {
            const double to = slit < count ? slit * spacing - pattern().extent() / 2 : width / 2;
            if (to > from + 1e-9 * slitWidth)
                solid.push_back({toWorld({0, from}), toWorld({0, to})});
            from = to + slitWidth;
        }
        return solid;
    }
    void addTo(optics::Scene& scene) const {
        // With no unit there is no telling whether a wide slit's edges would show fringes.
        const bool diffracts =
            scene.hasPhase || slitWidth * scene.nanometresPerUnit <= optics::widestSlit;
        Slits framed = *this;
        framed.width = std::max(width, pattern().extent() + slitWidth / 10);
        const std::vector<Line> solid = framed.bars();
        for (std::size_t i = 0; i < solid.size(); ++i)
            scene.bodies.emplace_back(
                optics::Absorber{.shape = solid[i],
                                 .sharpFrom = diffracts && i > 0,
                                 .sharpTo = diffracts && i + 1 < solid.size()});
    }
    void addSolid(const SolidSite& site) const {
        for (const optics::Body& bar : site.flat)
            site.world.addExtruded(bar, width / 2);
    }
    void draw(const Canvas& canvas) const {
        // Slits too fine to see are drawn as a sign, with up to three gaps.
        Slits shown = *this;
        if (pattern().extent() < 3 * count * canvas.pixel && width > 30 * canvas.pixel)
            shown = {*this, width, std::min(count, 3), 3 * canvas.pixel, 7 * canvas.pixel};
        const Vec2 side = directionAt(radians(angle)) * (2.5 * canvas.pixel);
        for (const Line& bar : shown.bars())
            canvas.diagram.path({bar.from - side, bar.to - side, bar.to + side, bar.from + side},
                                {.ink = Role::Wall, .width = 0, .fill = 1});
    }
    void addHandles(Handles& handles) {
        addWidthHandles(handles, width);
        if (pattern().extent() < 12 * handles.pixel)
            return;
        addHandle(handles, {0, pattern().extent() / 2}, [this](Vec2 to) {
            if (count == 1)
                slitWidth = 2 * std::abs(to.y);
            else
                spacing = (2 * std::abs(to.y) - slitWidth) / (count - 1);
        });
    }
    bool operator==(const Slits&) const = default;
};

} // namespace fanlight::scene
