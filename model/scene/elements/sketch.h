#pragma once

#include "model/scene/placement.h"

namespace fanlight::scene {

/// A drawn line or arrow, which light ignores.
struct Sketch : Contour {
    enum class Heads : std::uint8_t { None, End, Both };
    Heads heads = Heads::None;

    static constexpr auto type = "sketch";
    static constexpr Category category = Category::Instruments;
    static QString title() { return scene::tr("Line"); }
    static std::vector<Offer<Sketch>> offers() {
        return {{50, "arrow", scene::tr("Arrow"), {through({{0, -0.75}, {0, 0.75}}), Heads::End}}};
    }
    void makeIcon() { points = {points[0] * 1.8, points[1] * 1.8}; }

    void describe(Fields& fields) {
        describePlace(fields, Forms::Path);
        fields.choice("heads", scene::tr("Heads"), heads, "none end both",
                      {scene::tr("None"), scene::tr("End"), scene::tr("Both")});
        describeCorner(fields, Forms::Path);
    }
    void draw(const Canvas& canvas) const {
        canvas.diagram.path(points, {.width = 1.5});
        const auto head = [&](Vec2 before, Vec2 tip) {
            if (before == tip)
                return;
            const Vec2 back =
                unit(before - tip) * std::min(11 * canvas.pixel, distance(before, tip) / 2);
            canvas.diagram.path(
                {tip + back + leftOf(back) * 0.42, tip, tip + back - leftOf(back) * 0.42},
                {.width = 1.5, .fill = 1});
        };
        if (heads != Heads::None)
            head(points[points.size() - 2], points.back());
        if (heads == Heads::Both)
            head(points[1], points[0]);
    }
    std::optional<Fault> placeFault() const { return Contour::placeFault(Forms::Path); }
    Silhouette silhouette(const Box&, double) const { return {{points}}; }
    void addHandles(Handles& handles) { Contour::addHandles(handles, Forms::Path); }
    bool operator==(const Sketch&) const = default;
};

} // namespace fanlight::scene
