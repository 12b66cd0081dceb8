#pragma once

#include "model/scene/element_base.h"

// The ways of placing an element. Each element derives from one of them.
namespace fanlight::scene {

/// A point and a direction.
struct Pose : ElementBase {
    Vec2 at;
    double angle = 0; ///< In degrees, as it is saved, so that saving changes nothing.

    void describePlace(Fields& fields, Need angleNeed = Need::Optional);
    Vec2 pivot() const { return at; }
    std::optional<double> heading() const { return angle; }
    std::span<const Vec2> corners() const { return {}; }
    std::span<Vec2> movablePoints() { return {&at, 1}; }
    std::optional<Fault> placeFault() const { return {}; }
    /// Whether the handle that turns it stands along its heading, and not beside it.
    bool turnsByItsEnd() const { return false; }

    /// From and to its own frame, whose x axis points along `angle`.
    Vec2 toWorld(Vec2 local) const { return at + rotated(local, directionAt(radians(angle))); }
    Vec2 toLocal(Vec2 world) const { return rotated(world - at, directionAt(radians(-angle))); }
    Polygon polygon(std::vector<Vec2> local) const;
    Silhouette box(const Box& local) const { return {polygon(outlineOf(local).points), true}; }
    /// The handle is placed and dragged in the element's own frame.
    void addHandle(Handles& handles, Vec2 local, const Handles::Drag& drag) const;
    /// Adds a handle at each end of `width`, which lies across the heading.
    void addWidthHandles(Handles& handles, double& width) const;
    bool operator==(const Pose&) const = default;
};

/// A straight line between two points.
struct Span : ElementBase {
    std::array<Vec2, 2> ends{{{0, -1.25}, {0, 1.25}}};

    static Span between(Vec2 from, Vec2 to) { return {{}, {from, to}}; }
    static Span on(const Line& line) { return between(line.from, line.to); }
    static Span upright(double size) { return between({0, -size / 2}, {0, size / 2}); }
    static Span slanted() { return between({-0.75, -0.75}, {0.75, 0.75}); }

    /// A change of length leaves `held` where it is. By default that is the middle.
    void describePlace(Fields& fields, std::optional<Vec2> held = {});
    Vec2 pivot() const { return mix(ends[0], ends[1], 0.5); }
    std::optional<double> heading() const { return degrees(angleOf(ends[1] - ends[0])); }
    std::span<const Vec2> corners() const { return ends; }
    std::span<Vec2> movablePoints() { return ends; }
    std::optional<Fault> placeFault() const;
    bool turnsByItsEnd() const { return true; }
    Shape shape() const { return Line{ends[0], ends[1]}; }
    void addHandles(Handles& handles);

    double length() const { return distance(ends[0], ends[1]); }
    Vec2 along() const { return unit(ends[1] - ends[0]); }
    bool operator==(const Span&) const = default;
};

/// A span that can be bent, as a mirror is.
struct CurvedSpan : Span {
    enum class Curve : std::uint8_t { Circle, Parabola };
    double bulge = 0; ///< As optics::Arc measures it.
    Curve curve = Curve::Circle;

    void describePlace(Fields& fields);
    Vec2 pivot() const { return optics::Arc{ends[0], ends[1], bulge}.middle(); }
    Shape shape() const;
    void addHandles(Handles& handles);
    std::optional<optics::CardinalPoints> cardinalPoints() const;
    QStringList facts() const;
    /// It is a square while it is flat, and is turned about its axis when it is bent.
    void addSolid(const SolidSite& site) const {
        if (bulge == 0)
            site.world.addExtruded(site.flat[0]);
        else
            site.world.addTurned(site.flat[0]);
    }

    /// The sign says which side is hollow. It is zero when the span is flat.
    double focalLength() const;
    bool operator==(const CurvedSpan&) const = default;
};

/// A disc if it has no points. Otherwise it is a line, a polygon, or an outline with bulges.
struct Contour : ElementBase {
    /// Which of those an element may be.
    enum class Forms : std::uint8_t { Areas, AreasOrLine, Path };
    std::vector<Vec2> points;
    std::vector<double> bulges; ///< There are none, or one for each side.
    Circle disc;

    static Contour through(std::vector<Vec2> points) { return {{}, std::move(points)}; }
    /// An open curve has no such form, and becomes its chord.
    static Contour of(const Shape& shape);

    void describePlace(Fields& fields, Forms forms);
    /// Lists the corner that the inspector has picked.
    void describeCorner(Fields& fields, Forms forms);
    Vec2 pivot() const;
    std::optional<double> heading() const;
    std::span<const Vec2> corners() const { return points; }
    std::span<Vec2> movablePoints() { return isDisc() ? std::span(&disc.centre, 1) : points; }
    std::optional<Fault> placeFault(Forms forms = Forms::Areas) const;
    bool turnsByItsEnd() const { return isLine(); }
    Shape shape() const;
    void addHandles(Handles& handles, Forms forms = Forms::AreasOrLine);
    /// Removes a corner, or splits a side in two.
    void doubleClick(const Handle& handle);

    bool isDisc() const { return points.empty(); }
    bool isLine() const { return points.size() == 2 && bulges.empty(); }
    bool operator==(const Contour&) const = default;
};

/// The points to draw a shape through. A closed one ends where it began.
[[nodiscard]] std::vector<Vec2> pathOf(const Shape& shape, double pixel);

} // namespace fanlight::scene
