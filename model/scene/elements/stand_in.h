#pragma once

#include "model/scene/placement.h"

namespace fanlight::scene {

/// It stands for something that has rules of its own, such as a puzzle's piece, so that the bench
/// can move and turn that. Light ignores it, and the palette does not offer it.
struct StandIn : Pose {
    QString name;
    std::vector<Vec2> outline; ///< In its own frame.
    double amount = 0;
    bool turns = true;

    static constexpr auto type = "stand-in";
    static constexpr Category category = Category::Instruments;
    static QString title() { return scene::tr("Piece"); }
    static std::vector<Offer<StandIn>> offers() { return {}; }

    void describe(Fields& fields) {
        describePlace(fields);
        describePoints(fields, outline, 3, maxPoints);
        fields.text("name", {}, name).isShown = false;
        fields.number("amount", {}, amount, {0, maxCoordinate}).isShown = false;
        fields.toggle("turns", {}, turns).isShown = false;
    }
    std::optional<double> heading() const { return turns ? std::optional(angle) : std::nullopt; }
    bool turnsByItsEnd() const { return true; }
    Shape shape() const { return polygon(outline); }
    void draw(const Canvas& canvas) const { canvas.diagram.outline(shape(), {.ink = Role::Muted}); }
    bool operator==(const StandIn&) const = default;
};

} // namespace fanlight::scene
