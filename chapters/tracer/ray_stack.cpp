#include "chapters/common/drawing_helpers.h"
#include "optics/crystal.h"

namespace fanlight::chapters::ray_stack_figure {

constexpr Box room{{0, 0}, {3, 2}};
constexpr Vec2 source{0.4, 0.62};
constexpr int mostSteps = 60;

/// The tracer's tree of rays, taken one at a time from a stack.
class RayStack {
public:
    RayStack(Scene scene, int steps) : m_limits(scene.limits) {
        // Traced a little past the limits, so that the rays which they drop can be shown.
        scene.limits = {.maxDepth = m_limits.maxDepth + 1, .minPower = 0};
        const Trace traced = trace(scene);
        m_children.resize(traced.size());
        for (int index = 0; const Segment segment : traced) {
            if (segment.parent != noParent)
                m_children[segment.parent].push_back(index);
            ++index;
        }
        // [stack]
        std::vector<int> pending{0};
        for (; steps > 0 && !pending.empty(); --steps) {
            const int index = pending.back();
            pending.pop_back();
            popped.push_back(traced[index]);
            if (!isDropped(popped.back()))
                pending.insert(pending.end(), m_children[index].begin(), m_children[index].end());
        }
        // [/stack]
        for (const int index : pending)
            stack.push_back(traced[index]);
    }

    [[nodiscard]] bool isTooDim(const Segment& ray) const { return ray.power < m_limits.minPower; }
    [[nodiscard]] bool isDropped(const Segment& ray) const {
        return isTooDim(ray) || ray.depth > m_limits.maxDepth;
    }

    std::vector<Segment> popped;
    std::vector<Segment> stack; ///< The top is last.

private:
    Limits m_limits;
    std::vector<std::vector<int>> m_children;
};

QString describe(const RayStack& walk) {
    if (walk.popped.empty())
        return tr("The stack holds one ray: the laser's own.");
    const Segment& ray = walk.popped.back();
    const QString sentence =
        walk.isTooDim(ray)    ? tr("The ray with %1 is too dim, and is dropped.")
        : walk.isDropped(ray) ? tr("The ray with %1 is too deep, and is dropped.")
        : ray.ending == Ending::Split
            ? tr("The ray with %1 splits at a face, so two rays go on the stack.")
        : ray.ending == Ending::Mirrored
            ? tr("The ray with %1 meets a wall, and one weaker ray goes on the stack.")
            : tr("The ray with %1 is totally reflected, and goes back on the stack.");
    return sentence.arg(percent(ray.power)) +
           (walk.stack.empty() ? u' ' + tr("The stack is empty: the trace is done.") : QString());
}

QString letterOf(std::size_t place) {
    return QChar(static_cast<char16_t>(u'A' + place));
}

Role roleOf(const Segment& ray) {
    return ray.birth == Birth::Reflected     ? Role::Reflected
           : ray.birth == Birth::Transmitted ? Role::Refracted
                                             : Role::Incident;
}

Diagram stackDiagram(const Scene& scene, const RayStack& walk) {
    Diagram diagram{.view = room.grown(0.08), .fact = Fact::Given};
    diagram.outline(outlineOf(room), {.ink = Role::Muted, .width = 2});
    diagram.outline(shapeOf(scene.bodies[0]), {.ink = Role::Glass, .width = 1.5, .fill = 0.15});
    for (const Segment& ray : walk.popped) {
        diagram.fact = ray.depth == 0 ? Fact::Incident : Fact::Traced;
        const bool latest = &ray == &walk.popped.back();
        if (walk.isDropped(ray)) {
            const Vec2 end = ray.from + ray.direction * 0.07;
            for (const Vec2 arm : {Vec2{0.022, 0.022}, Vec2{0.022, -0.022}})
                diagram.line(end - arm, end + arm,
                             {.ink = Role::Loss, .width = latest ? 3.0 : 1.8});
        } else {
            diagram.line(ray.from, ray.to(),
                         {.ink = Role::Incident,
                          .width = (latest ? 2 : 1) + 2.5 * ray.power,
                          .opacity = latest ? 1 : 0.2 + 0.4 * ray.power,
                          .arrow = latest});
        }
    }
    for (std::size_t i = 0; i < walk.stack.size(); ++i) {
        const Segment& ray = walk.stack[i];
        diagram.fact = ray.depth == 0 ? Fact::Incident : Fact::Traced;
        const Vec2 end = ray.from + ray.direction * std::min(0.2, ray.length);
        diagram.line(ray.from, end, {.ink = roleOf(ray), .width = 2.5, .arrow = true});
        diagram.label(end, letterOf(i), roleOf(ray), ray.direction, diagram.fact);
    }
    drawLamp(diagram, source, scene.lasers[0].angle, 0.08);
    diagram.aimHandle(source, scene.lasers[0].angle, 0.42, "aim");
    return diagram;
}

FigureOutput show(const Values& values) {
    const Polygon crystal{{{1.2, 0.62}, {1.85, 0.42}, {2.2, 0.95}, {1.9, 1.55}, {1.3, 1.4}}};
    const Scene scene{
        .bounds = {room, Edge::Mirror},
        .limits = {.maxDepth = values.whole("maxDepth"), .minPower = values["minPower"] / 100},
        .lasers =
            {{.at = source, .angle = radians(values["aim"]), .wavelength = sodiumD, .rays = 1}},
        .bodies = {Glass{crystal, {typicalCrystal, crystalAbsorption}}}};
    const RayStack walk(scene, values.whole("step"));

    Bars bars{.title = tr("The stack, top first"),
              .note = walk.stack.empty() ? tr("Empty") : QString()};
    for (std::size_t i = walk.stack.size(); i-- > 0;) {
        const Segment& ray = walk.stack[i];
        const QString name = walk.isTooDim(ray)    ? tr("%1, at depth %L2, too dim")
                             : walk.isDropped(ray) ? tr("%1, at depth %L2, too deep")
                                                   : tr("%1, at depth %L2");
        bars.bars.push_back({name.arg(letterOf(i)).arg(ray.depth), percent(ray.power), ray.power,
                             walk.isDropped(ray) ? Role::Loss : roleOf(ray)});
    }
    double tooDim = 0;
    double tooDeep = 0;
    for (const Segment& ray : walk.popped)
        if (walk.isDropped(ray))
            (walk.isTooDim(ray) ? tooDim : tooDeep) += ray.power;
    return {{{stackDiagram(scene, walk), 2.3}, {bars}},
            {measured("popped", tr("Rays followed"), double(walk.popped.size()), 0),
             measured("waiting", tr("On the stack"), double(walk.stack.size()), 0),
             fraction("tooDim", tr("Dropped: too dim"), tooDim, Role::Loss),
             fraction("tooDeep", tr("Dropped: too deep"), tooDeep, Role::Loss)},
            describe(walk)};
}

const Listed listed([] {
    Parameter step = slider("step", tr("Step"), 0, mostSteps, 1, 3);
    step.control = Control::Stepper;
    step.playSeconds = 36;
    return Figure{u"ray-stack"_s,
                  6,
                  tr("One ray, one step at a time"),
                  tr("Step through it, or drag to aim"),
                  {step, slider("aim", tr("Aim"), -180, 180, 0.1, 27, u"°"_s),
                   slider("minPower", tr("Drop below"), 0.1, 20, 0.1, 0.6, u"%"_s),
                   slider("maxDepth", tr("Drop deeper than"), 1, 9, 1, 9)},
                  show};
});

} // namespace fanlight::chapters::ray_stack_figure
