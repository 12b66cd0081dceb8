#pragma once

#include "model/scene/placement.h"

namespace fanlight::scene {

struct Ruler : Span {
    static constexpr auto type = "ruler";
    static constexpr Category category = Category::Instruments;
    static QString title() { return scene::tr("Ruler"); }
    static std::vector<Offer<Ruler>> offers() {
        return {{20, type, title(), {between({-2, 0}, {2, 0})}}};
    }
    void makeIcon() { ends[0].y = ends[1].y = 0.9; }

    void describe(Fields& fields) { describePlace(fields); }
    Silhouette silhouette(const Box&, double pixel) const {
        const Vec2 down = -leftOf(along()) * (34 * pixel);
        return {{{ends[0], ends[1], ends[1] + down, ends[0] + down}}, true};
    }
    void draw(const Canvas& canvas) const {
        model::Diagram& diagram = canvas.diagram;
        const double pixel = canvas.pixel;
        const Vec2 way = along();
        const Vec2 down = -leftOf(way) * pixel;
        const auto write = [&](Vec2 at, double below, const QString& text, Role role) {
            diagram.add(model::Writing{at + down * (below + (way.x >= 0 ? 5 : -5)), text, role, 14,
                                       angleOf(way.x >= 0 ? way : -way)});
        };
        diagram.outline(silhouette({}, pixel).outline,
                        {.ink = Role::Accent, .width = 1, .opacity = 0.5, .fill = 0.08});
        if (const auto reading = drawAs(Fact::Measured, diagram); length() > 60 * pixel)
            write(pivot(), 46, lengthText(length(), canvas.unit, 4), Role::Accent);
        const auto seen = clipped(Line{ends[0], ends[1]}, diagram.view.grown(40 * pixel));
        if (!seen)
            return;
        const double numbered = roundSize(52 * pixel);
        const int parts = numbered > 80 * pixel ? 10 : 5;
        const double step = numbered / parts;
        for (auto tick = static_cast<long long>(std::ceil(distance(ends[0], seen->from) / step));
             static_cast<double>(tick) * step <= distance(ends[0], seen->to) + pixel / 100;
             ++tick) {
            const double value = static_cast<double>(tick) * step;
            const Vec2 at = ends[0] + way * value;
            const double inward = tick == 0 ? 7 : length() - value < 10 * pixel ? -10 : 0;
            diagram.line(at, at + down * (tick % parts == 0 ? 13 : 6),
                         {.width = 1, .opacity = 0.85});
            if (tick % parts == 0)
                write(at + way * (inward * pixel), 23, tidyNumber(value), Role::Text);
        }
    }
    bool operator==(const Ruler&) const = default;
};

} // namespace fanlight::scene
