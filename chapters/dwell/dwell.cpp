#include "optics/dwell.h"
#include "chapters/common/drawing_helpers.h"
#include "optics/hash.h"

namespace fanlight::chapters::dwell_figure {

constexpr Box room{{0, 0}, {2.4, 1.9}};
constexpr Vec2 shooter{0.3, 0.75};
constexpr Vec2 target{2.1, 1.2};
constexpr double substepSeconds = substepMilliseconds / 1000;

struct Sweep {
    int walls = 0;
    Radians width = 0;

    /// A bank shot is a straight shot at the target's image in the walls.
    [[nodiscard]] Radians aimAt(int substep) const {
        const std::array heights{target.y, -target.y, target.y - 2 * room.max.y};
        return angleOf(Vec2{target.x, heights[walls]} - shooter) +
               width * (double(substep) / substepsPerTurn - 0.5);
    }
    /// Light is followed only as far as the intended bank, so that stray bounces add nothing.
    [[nodiscard]] scene::Document emptyRoom() const {
        scene::Document bench = limitedBench(room, {.maxDepth = walls}, {});
        bench.bounds = {room, Edge::Mirror};
        bench.display.brightness = 0.3;
        return bench;
    }
};

struct Run {
    std::vector<Vec2> damage{{0, 0}}; ///< The total so far, against seconds.
    QString hash;
    int substepsOnTarget = 0;
};

Run run(const Sweep& sweep, int substeps) {
    const Scene scene = buildScene(sweep.emptyRoom());
    Geometry geometry(scene);
    geometry.setDiscs({{{target, hullRadius}, 0}});
    Run result;
    Hash hash;
    Trace traced;
    for (int substep = 1; substep <= substeps; ++substep) {
        const Laser laser = shipLaser(shooter, sweep.aimAt(substep), noBody);
        trace(geometry, std::span(&laser, 1), scene.limits, traced);
        const double damage = damageFrom(traced.absorbedBy(0), substepMilliseconds);
        result.damage.push_back({substep * substepSeconds, result.damage.back().y + damage});
        result.substepsOnTarget += damage > 0 ? 1 : 0;
        hash.add(result.damage.back());
    }
    result.hash = QString::number(hash.value() >> 32U, 16).rightJustified(8, u'0');
    return result;
}

FigureOutput show(const Values& values) {
    const Sweep sweep{values.whole("route"), radians(values["sweep"])};
    const int now = values.whole("substep");
    const Run whole = run(sweep, substepsPerTurn);
    const Run first = run(sweep, now);
    const Run second = run(sweep, now);
    const double damage = first.damage.back().y;

    const std::array ships{Ship{shooter, sweep.aimAt(now), Role::Own}, Ship{target, 2}};
    scene::Document bench = sweep.emptyRoom();
    addShips(bench, ships);
    Diagram diagram = drawLight(bench, room.grown(0.05));
    diagram.fact = Fact::Given;
    diagram.arc(shooter, 0.55, sweep.aimAt(0), sweep.aimAt(substepsPerTurn),
                {.ink = Role::Own, .width = 1, .opacity = 0.6, .fill = 0.15});
    drawShips(diagram, ships);
    diagram.label(target + Vec2{0, 0.12}, number(damage, 1), Role::Enemy, {0, 1});

    Plot plot{.x = {tr("Time (s)"), 0, 4, {}, 1},
              .y = {tr("Damage so far"), 0, 175, {}, 50},
              .series = {{tr("A perfect lock"),
                          {{0, 0}, {4, damageFrom(beamPower, turnMilliseconds)}},
                          {.ink = Role::Muted, .width = 1.2, .dashed = true}},
                         {{}, whole.damage, {.ink = Role::Enemy, .width = 1.2, .opacity = 0.5}},
                         {tr("This sweep"),
                          first.damage,
                          {.ink = Role::Enemy, .width = 3, .fill = 0.12}}},
              .dots = {{first.damage.back(), Role::Enemy}},
              .cursor = now * substepSeconds,
              .drag = [](Vec2 place, Values& changed) {
                  changed.snap("substep", place.x / substepSeconds);
              }};
    const double dwell = first.substepsOnTarget * substepMilliseconds;
    return {
        {{diagram, 1.3}, {plot}},
        {measured("damage", tr("Damage so far"), damage, 2, {}, Role::Enemy),
         measured("total", tr("In the whole turn"), whole.damage.back().y, 2),
         measured("dwell", tr("Time on target"), dwell, 0, u"ms"_s),
         {"firstHash", tr("Hash, first run"), first.hash, first.hash, Role::Accent},
         {"secondHash", tr("Hash, second run"), second.hash, second.hash, Role::Accent}},
        tr("After %1 of 96 substeps the beam has rested on the hull for %2 ms, and done %3 damage.")
            .arg(number(now, 0), number(dwell, 0), number(damage, 1)),
        {uR"(\text{%1} = \text{%2} × \text{%3} × %7 = %4 × %5 × %7 = \enemy{%6})"_s.arg(
            tr("damage"), tr("power"), tr("ms"),
            number(dwell > 0 ? damage / damageFrom(1, dwell) : 0, 3), number(dwell, 0),
            number(damage, 1), number(damageFrom(1, 1), 3))},
        bench};
}

const Listed listed([] {
    Parameter substep = slider("substep", tr("Substep"), 0, substepsPerTurn, 1, 56);
    substep.playSeconds = turnMilliseconds / 1000;
    return Figure{u"dwell"_s,
                  8,
                  tr("One turn, in 96 substeps"),
                  tr("Press play, or drag across the graph"),
                  {substep, slider("sweep", tr("Sweep"), 0, 20, 0.1, 6, u"°"_s),
                   choice("route", tr("Route"), {tr("Direct"), tr("One wall"), tr("Two walls")})},
                  show};
});

} // namespace fanlight::chapters::dwell_figure
