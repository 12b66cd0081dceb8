#pragma once

#include "model/drawing/props.h"
#include "model/scene/fields.h"
#include "optics/detector.h"
#include "optics/imaging/pencil.h"

#include <span>

// What elements are written with. `pixel` is always the size of one pixel in the scene.
namespace fanlight::scene {

using model::Fact, model::Role;
using optics::Box, optics::Circle, optics::Line, optics::Polygon, optics::Shape, optics::Vec2;
using optics::degrees, optics::directionAt, optics::radians;
using optics::lifted, optics::Vec3;

/// The palette's groups, in order.
enum class Category : std::uint8_t {
    Light,
    Lenses,
    Mirrors,
    Glass,
    Screens,
    Filters,
    Instruments,
    Curves
};

/// An element as it comes off the palette, sized for a view about 10 high.
template <class Kind>
struct Offer {
    int rank = 0; ///< The lowest comes first in its category.
    const char* id = "";
    QString name;
    Kind element;
};

/// Why something cannot be traced or saved.
struct Fault {
    const char* key = ""; ///< Where a file would have it.
    QString cause;
};

/// What is drawn of an element, as far as a pointer cares.
struct Silhouette {
    Polygon outline;
    bool closed = false;
};

struct Canvas {
    model::Diagram& diagram;
    double pixel = 1;
    bool inked = false; ///< Otherwise the renderer draws glass and solid absorbers itself.
    Unit unit;
};

/// Where an element adds its form in three dimensions.
struct SolidSite {
    optics::solid::World& world;
    std::span<const optics::Body> flat; ///< What it gave the flat tracer.
    Box room;                           ///< Round all the parts.

    [[nodiscard]] const optics::Glass& glass() const { return std::get<optics::Glass>(flat[0]); }
};

/// A point that is dragged to reshape an element.
struct Handle {
    Vec2 at;
    std::size_t index = 0;      ///< Its place among the handles that the element has
    double pixel = 1;           ///< at this zoom.
    std::optional<int> corner;  ///< The corner that it moves.
    std::optional<int> side;    ///< The side that it bends.
    std::optional<Vec2> tether; ///< The point that it is drawn joined to.
};

struct Handles {
    /// Changes the element from how it was when the handle was picked up.
    using Drag = std::function<void(Vec2 to)>;

    double pixel = 1;
    std::vector<Handle> list;
    std::vector<Drag> drags;

    Handle& add(Vec2 at, Drag drag) {
        drags.push_back(std::move(drag));
        return list.emplace_back(Handle{at, list.size(), pixel});
    }
};

/// What an element does unless it has a function of the same name. Element describes each one.
struct ElementBase {
    void addTo(optics::Scene&) const {}
    std::optional<optics::Detector> detector() const { return {}; }
    std::optional<Fault> fault() const { return {}; }
    std::optional<Silhouette> silhouette(const Box&, double) const { return {}; }
    void addHandles(Handles&) {}
    void doubleClick(const Handle&) {}
    std::optional<optics::CardinalPoints> cardinalPoints() const { return {}; }
    QStringList facts() const { return {}; }
    void makeIcon() {}
    void enlarge(double) {}
    std::vector<Vec2> foci() const { return {}; }
    double work() const { return 0; }
    bool operator==(const ElementBase&) const = default;
};

} // namespace fanlight::scene
