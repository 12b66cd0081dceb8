#pragma once

#include "model/scene/formulas/parameter.h"
#include "model/scene/memo.h"
#include "model/scene/placement.h"

namespace fanlight::scene {

struct Expansion;

/// What a component's parts are worked out from, in a frame of its own.
struct ComponentPlan {
    std::vector<NamedValue> parameters;
    std::vector<Vec2> points; ///< Formulas know them as x_1, y_1 and so on.
    int copies = 1;
    Vec2 step;               ///< From each copy to the next.
    QStringList definitions; ///< Each is "name = formula".
    QJsonArray objects;
    QJsonObject module; ///< In place of those two: a module from Ray Optics Simulation.
    bool operator==(const ComponentPlan&) const = default;
};

/// Parts that follow parameters of their own, and may be repeated. They move as one.
struct Component : Pose {
    QString name;
    ComponentPlan plan; ///< Its lengths and its step are in the scene's units.
    Vec2 anchor;        ///< The point of its own frame that is at `at`.
    double scale = 1;
    Memo<ComponentPlan, Expansion> own;
    Memo<std::tuple<ComponentPlan, Vec2, double, Vec2, double>, Expansion> placed;

    static constexpr auto type = "component";
    static constexpr Category category = Category::Curves;
    QString title() const {
        return name.simplified().isEmpty() ? scene::tr("Component") : name.simplified().left(40);
    }
    static std::vector<Offer<Component>> offers();

    void describe(Fields& fields);
    /// Its parts, where they are in the scene.
    const Expansion& expansion() const;
    Shape shape() const;
    void addTo(optics::Scene& scene) const;
    QString addWaveForm(optics::Scene& scene) const;
    void addSolid(const SolidSite& site) const;
    void draw(const Canvas& canvas) const;
    std::optional<Fault> fault() const;
    double work() const;
    QStringList facts() const;
    void addHandles(Handles& handles);
    bool operator==(const Component&) const = default;
};

} // namespace fanlight::scene
