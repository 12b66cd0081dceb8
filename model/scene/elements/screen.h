#pragma once

#include "model/scene/placement.h"

namespace fanlight::scene {

/// It stops light, and shows the picture that falls on it.
struct Screen : Span {
    bool showsPicture = true;
    bool measures = false;
    bool clicks = false;
    Vec2 pictureOffset;

    static constexpr auto type = "screen";
    static constexpr Category category = Category::Screens;
    static QString title() { return scene::tr("Screen"); }
    static std::vector<Offer<Screen>> offers() { return {{10, type, title(), {upright(2.5)}}}; }

    void describe(Fields& fields) {
        describePlace(fields);
        fields.toggle("picture", scene::tr("Show its picture"), showsPicture);
        fields.toggle("measures", scene::tr("Plot its light"), measures);
        fields.toggle("clicks", scene::tr("One photon at a time"), clicks);
        fields.extra(clicks);
        describePictureOffset(fields, pictureOffset);
    }
    void addTo(optics::Scene& scene) const { scene.bodies.emplace_back(optics::Absorber{shape()}); }
    void addSolid(const SolidSite& site) const {
        site.world.addExtruded(shape(), optics::solid::Paint{optics::white * 0.7}, length() / 2);
    }
    std::optional<optics::Detector> detector() const {
        if (!measures)
            return std::nullopt;
        return optics::Detector{{ends[0], ends[1]}, length() / 240};
    }
    void draw(const Canvas& canvas) const {
        const Vec2 foot = leftOf(along()) * (7 * canvas.pixel);
        canvas.diagram.line(ends[0], ends[1], {.width = 4});
        for (const Vec2 end : ends)
            canvas.diagram.line(end - foot, end + foot, {.ink = Role::Muted, .width = 3});
    }
    void illustrate(const Canvas& canvas) const {
        canvas.diagram.line(ends[0], ends[1], {.width = 3});
    }
    bool operator==(const Screen&) const = default;
};

} // namespace fanlight::scene
