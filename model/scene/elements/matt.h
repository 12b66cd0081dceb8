#pragma once

#include "model/scene/pigment.h"
#include "model/scene/placement.h"

namespace fanlight::scene {

/// A surface that scatters light in all directions, as paper or fruit does.
struct Matt : Contour {
    Pigment colour;

    static constexpr auto type = "matt";
    static constexpr Category category = Category::Screens;
    static QString title() { return scene::tr("Matt surface"); }
    static std::vector<Offer<Matt>> offers() {
        return {{60, "card", scene::tr("Card"), {through({{-0.75, -1}, {0.75, 1}})}},
                {70, "apple", scene::tr("Apple"), {{.disc = {{}, 0.75}}, {Pigment::Name::Red}}}};
    }
    void makeIcon() { disc.radius = 1.2; }

    void describe(Fields& fields) {
        describePlace(fields, Forms::AreasOrLine);
        colour.describe(fields, "colour", scene::tr("Colour"), scene::tr("White"));
        describeCorner(fields, Forms::AreasOrLine);
    }
    void addTo(optics::Scene& scene) const {
        scene.bodies.emplace_back(
            optics::Film{shape(), {1, 0, 0}, optics::Matt{colour.spectrum()}});
    }
    void addSolid(const SolidSite& site) const {
        if (isDisc())
            site.world.addBall(lifted(disc.centre), disc.radius, {colour.spectrum().colour()});
        else
            site.world.addExtruded(site.flat[0]);
    }
    QStringList facts() const {
        return {scene::tr("It is filled with the colour of the light that it scatters. Its edge "
                          "shows its colour in white light")};
    }
    /// `seen` is the colour of the light that it scatters.
    void drawLit(const Canvas& canvas, optics::Rgb seen) const {
        std::vector<Vec2> path = pathOf(shape(), canvas.pixel);
        if (isLine()) {
            const Vec2 side = leftOf(unit(path[1] - path[0])) * (3.5 * canvas.pixel);
            path = {path[0] - side, path[1] - side, path[1] + side, path[0] + side};
        }
        canvas.diagram.path(path, {.ink = seen, .width = 0, .fill = 1});
    }
    void draw(const Canvas& canvas) const {
        canvas.diagram.path(
            pathOf(shape(), canvas.pixel),
            {.ink = colour.hue(), .width = isLine() ? 10.0 : 3.0, .fill = isLine() ? 0.0 : 1.0});
        if (!isDisc())
            return;
        // A stalk makes a disc an apple.
        const Vec2 top = disc.centre + Vec2{0, disc.radius};
        canvas.diagram.path(
            {top, top + Vec2{0.04, 0.2} * disc.radius, top + Vec2{0.16, 0.34} * disc.radius},
            {.ink = Role::Wall, .width = 2.5});
    }
    bool operator==(const Matt&) const = default;
};

} // namespace fanlight::scene
