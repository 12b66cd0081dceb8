#pragma once

#include "model/scene/elements/object.h"
#include "model/scene/things/patterns.h"

namespace fanlight::scene {

/// A flat, square picture that glows, seen edge on. It is printed on both sides.
struct Target : Object {
    Pattern pattern = Pattern::Chart;

    explicit Target(const Span& span = {}, Pattern shown = Pattern::Chart)
        : Object{span, {}, Sprite::Arrow, Rays::None, false, false, 3, true}, pattern(shown) {}

    static constexpr auto type = "target";
    static QString title() { return scene::tr("Picture to look at"); }
    static std::vector<Offer<Target>> offers() {
        Target moon(upright(1), Pattern::Moon);
        moon.distant = true;
        moon.subtends = 0.5;
        Target lights(upright(1), Pattern::Lights);
        lights.distant = true;
        lights.subtends = 40;
        return {{80, "chart", scene::tr("Chart"), Target(upright(2))},
                {81, "print", scene::tr("Print"), Target(upright(2), Pattern::Print)},
                {83, "moon", scene::tr("Moon"), moon},
                {84, "lights", scene::tr("Far lights"), lights}};
    }
    void makeIcon() { *this = Target(between({1.5, -1.5}, {1.5, 1.5}), pattern); }

    void describe(Fields& fields) {
        describePlace(fields);
        fields.choice("pattern", scene::tr("Pattern"), pattern, "dot chart grid print moon lights",
                      {scene::tr("Dot"), scene::tr("Chart"), scene::tr("Grid"), scene::tr("Print"),
                       scene::tr("Moon"), scene::tr("Lights at night")});
        fields.choice("rays", scene::tr("Rays"), rays, "principal many none",
                      {scene::tr("Principal"), scene::tr("Many"), scene::tr("None")});
        describeDistance(fields, 120);
        light.describe(fields);
    }
    Vec2 pivot() const { return Span::pivot(); }
    void addHandles(Handles& handles) { Span::addHandles(handles); }
    void addSolid(const SolidSite& site) const {
        addPattern(site.world, pattern, lineIn(site), glow());
    }
    void draw(const Canvas& canvas) const {
        canvas.diagram.line(ends[0], ends[1], {.ink = ink(), .width = 4, .dashed = distant});
        // A badge beside it shows its face.
        const double half = 20 * canvas.pixel;
        const Vec2 middle = pivot() + leftOf(along()) * (1.6 * half);
        drawPattern(canvas.diagram, pattern, Box{middle, middle}.grown(half));
        if (distant)
            canvas.diagram.givenLabel(ends[1], scene::tr("Very far away"), ink(), along());
    }
    void illustrate(const Canvas& canvas) const { draw(canvas); }
    Silhouette silhouette(const Box&, double pixel) const {
        const Vec2 side = leftOf(along()) * pixel;
        return {
            {{ends[0] - side * 6, ends[1] - side * 6, ends[1] + side * 52, ends[0] + side * 52}},
            true};
    }
    bool operator==(const Target&) const = default;
};

} // namespace fanlight::scene
