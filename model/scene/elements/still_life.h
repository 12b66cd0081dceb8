#pragma once

#include "model/scene/elements/object.h"
#include "model/scene/things/fruit_table.h"

namespace fanlight::scene {

/// Fruit on a chequered table, with lights on the wall behind. Its span stands on the table by the
/// nearest fruit, and it faces to the right of that.
struct StillLife : Object {
    explicit StillLife(const Span& span = {})
        : Object{span, {}, Sprite::Arrow, Rays::None, false, false, 25, true} {}

    static constexpr auto type = "still-life";
    static QString title() { return scene::tr("Fruit on a table"); }
    static std::vector<Offer<StillLife>> offers() {
        return {{82, "fruit", scene::tr("Fruit"), StillLife(upright(2))}};
    }
    void makeIcon() { ends = {{{1.2, -0.9}, {1.2, 1.4}}}; }

    void describe(Fields& fields) {
        describePlace(fields);
        fields.choice("rays", scene::tr("Rays"), rays, "principal many none",
                      {scene::tr("Principal"), scene::tr("Many"), scene::tr("None")});
        describeDistance(fields, 120);
        light.describe(fields);
    }
    Vec2 pivot() const { return Span::pivot(); }
    void addHandles(Handles& handles) { Span::addHandles(handles); }
    void addSolid(const SolidSite& site) const { addFruitTable(site.world, lineIn(site), glow()); }
    void draw(const Canvas& canvas) const {
        drawFruitTable(canvas.diagram, line());
        if (distant)
            canvas.diagram.givenLabel(ends[1], scene::tr("Very far away"), ink(), along());
    }
    void illustrate(const Canvas& canvas) const { draw(canvas); }
    Silhouette silhouette(const Box&, double) const {
        const Vec2 back = leftOf(ends[1] - ends[0]);
        return {{{ends[0] - back * 0.15, ends[1] - back * 0.15, ends[1] + back * 1.1,
                  ends[0] + back * 1.1}},
                true};
    }
    bool operator==(const StillLife&) const = default;
};

} // namespace fanlight::scene
