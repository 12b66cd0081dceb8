#pragma once

#include "model/scene/axis_dial.h"

namespace fanlight::scene {

struct Polariser : Span {
    double axis = 0; ///< In degrees from s.

    static constexpr auto type = "polariser";
    static constexpr Category category = Category::Filters;
    static QString title() { return scene::tr("Polariser"); }
    static std::vector<Offer<Polariser>> offers() { return {{30, type, title(), {upright(2)}}}; }

    void makeIcon() { ends = {{{0, -1.7}, {0, 0}}}; }

    void describe(Fields& fields) {
        describePlace(fields);
        // Version 1 has only s and p, under another key.
        if (const auto node = fields.input("passes"))
            axis = 90 * node->choice(files::words("s p"));
        fields.number("axis", scene::tr("Axis, from s"), axis, axisRange);
    }
    bool isSlanted() const { return axis != 0 && axis != 90; }
    void addTo(optics::Scene& scene) const {
        const double p = axis / 90;
        scene.bodies.emplace_back(
            isSlanted() ? optics::Film{shape(), {}, optics::PolarisingSheet{radians(axis)}}
                        : optics::Film{shape(), {0, 1 - p, p}});
    }
    QStringList facts() const {
        return {scene::tr(
            "s is out of the page. The dial shows the sheet from in front, with s upright")};
    }
    /// Dots stand for a field across the page, and strokes for one in it.
    void draw(const Canvas& canvas) const {
        const bool dots = std::abs(std::remainder(axis, 180)) <= 45;
        const Role role = dots ? Role::S : Role::P;
        drawAxisDial(canvas, *this, axis, role);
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
