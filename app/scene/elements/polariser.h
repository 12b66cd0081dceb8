#pragma once

#include "app/scene/placement.h"

namespace fanlight::scene {

struct Polariser : Span {
    enum class Axis : std::uint8_t { S, P };
    Axis passes = Axis::S;

    static constexpr auto type = "polariser";
    static constexpr Category category = Category::ThinParts;
    static QString title() { return scene::tr("Polariser"); }
    static std::vector<Offer<Polariser>> offers() { return {{30, type, title(), {upright(2)}}}; }

    void describe(Fields& fields) {
        describePlace(fields);
        fields.choice("passes", scene::tr("Passes"), passes, "s p", files::words("s p"));
    }
    void addTo(optics::Scene& scene) const {
        const double p = passes == Axis::P ? 1 : 0;
        scene.bodies.emplace_back(optics::Film{shape(), {0, 1 - p, p}});
    }
    /// Dots stand for a field across the page, and strokes for one in it.
    void draw(const Canvas& canvas) const {
        const bool dots = passes == Axis::S;
        const Role role = dots ? Role::S : Role::P;
        canvas.diagram.line(ends[0], ends[1], {.ink = role, .width = 9, .opacity = 0.3});
        const int marks = static_cast<int>(std::clamp(length() / (13 * canvas.pixel), 2.0, 200.0));
        const double half = dots ? 0.002 : 0.28;
        for (int i = 0; i < marks; ++i)
            canvas.diagram.line(mix(ends[0], ends[1], (i + 0.5 - half) / marks),
                                mix(ends[0], ends[1], (i + 0.5 + half) / marks),
                                {.ink = role, .width = dots ? 4.0 : 2.0});
    }
    bool operator==(const Polariser&) const = default;
};

} // namespace fanlight::scene
