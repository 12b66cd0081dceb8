#include "chapters/common/drawing_helpers.h"
#include "model/drawing/inked_light.h"
#include "optics/crystal.h"
#include "optics/dwell.h"

namespace fanlight::chapters::shots_figure {

constexpr Box room{{0, 0}, {3.2, 2.1}};
constexpr double widestAim = 12;

struct Target {
    QString name;
    Vec2 place;
    Role role;
};

struct SetUp {
    scene::Document bench;
    Vec2 shooter;
    Radians heading = 0; ///< At an aim of zero.
    std::vector<Target> targets;

    /// Where light of one wavelength is, some way after leaving the glass or meeting a wall.
    [[nodiscard]] Vec2 landing(double aim, double wavelength, int depth, double onward) const {
        Scene probe = buildScene(bench, room);
        probe.lasers = {
            {.at = shooter, .angle = heading + radians(aim), .wavelength = wavelength, .rays = 1}};
        Segment brightest;
        for (const Segment segment : trace(probe))
            if (segment.depth == depth && segment.medium == air && segment.power > brightest.power)
                brightest = segment;
        return brightest.from + brightest.direction * onward;
    }
};

SetUp windowOrMirror() {
    const Polygon wedge{{{1.05, 0.8}, {1.95, 0.8}, {1.05, 1.7}}};
    SetUp setUp{limitedBench(room, {}, {glassIn(wedge, {1.42, 0.004}, crystalAbsorption)}),
                {0.3, 1.2}};
    setUp.targets = {{tr("Through"), setUp.landing(8, sodiumD, 2, 1.25), Role::Enemy},
                     {tr("Reflected"), setUp.landing(-5, sodiumD, 3, 0.55), Role::Reflected}};
    return setUp;
}

SetUp fanAcrossThree() {
    const Polygon prism = prismOutline(pi / 3, 0.75, {1, 1.5});
    SetUp setUp{limitedBench(room, {}, {glassIn(prism, typicalCrystal, crystalAbsorption)}),
                {0.25, 1.33},
                radians(17)};
    setUp.targets = {{tr("First"), setUp.landing(0, 440, 2, 1.25), Role::S},
                     {tr("Second"), setUp.landing(0, 520, 2, 1.5), Role::Green},
                     {tr("Third"), setUp.landing(0, 650, 2, 1.35), Role::Enemy}};
    return setUp;
}

SetUp bankThatComesHome() {
    SetUp setUp{limitedBench(room, {.maxDepth = 3}, {}), {1.3, 0.9}};
    setUp.bench.bounds = {room, Edge::Mirror};
    setUp.heading = angleOf(room.max - setUp.shooter) - radians(0.4);
    setUp.targets = {{tr("Enemy"), setUp.landing(7, sodiumD, 2, 1.7), Role::Enemy}};
    return setUp;
}

FigureOutput show(const Values& values) {
    SetUp setUp =
        std::array{windowOrMirror, fanAcrossThree, bankThatComesHome}[values.whole("setUp")]();
    const double aim = values["aim"];
    std::vector<Ship> ships;
    for (const Target& target : setUp.targets)
        ships.push_back({target.place, 2.3, target.role});
    ships.push_back({setUp.shooter, setUp.heading + radians(aim), Role::Own});
    addShips(setUp.bench, ships);
    Diagram diagram = drawLight(setUp.bench, room.grown(0.05));
    drawShips(diagram, ships);
    const std::vector<Disc>& hulls = diagram.light->hulls;
    for (const Target& target : setUp.targets)
        diagram.givenLabel(target.place + Vec2{0.05, -0.03}, target.name, target.role, {1, -1});
    setUp.targets.push_back({tr("You"), setUp.shooter, Role::Own});
    diagram.aimHandle(setUp.shooter, setUp.heading + radians(aim), 0.4, "aim", setUp.heading);

    const Geometry geometry = buildGeometry(*diagram.light);
    Trace traced;
    const auto fire = [&](double degrees) {
        const Laser laser =
            shipLaser(setUp.shooter, setUp.heading + radians(degrees), hulls.back().body);
        trace(geometry, std::span(&laser, 1), setUp.bench.limits, traced);
    };
    const auto damageTo = [&](std::size_t target) {
        return damageFrom(traced.absorbedBy(hulls[target].body), turnMilliseconds);
    };

    Plot plot{.x = {tr("Aim"), -widestAim, widestAim, u"°"_s, 4},
              .y = {tr("Damage in one turn"), 0, 20}};
    for (const Target& target : setUp.targets)
        plot.series.push_back({target.name, {}, {.ink = target.role, .width = 2.2}});
    for (int step = -60; step <= 60; ++step) {
        const double degrees = widestAim * step / 60;
        fire(degrees);
        for (std::size_t i = 0; i < hulls.size(); ++i) {
            plot.series[i].points.push_back({degrees, damageTo(i)});
            plot.y.max = std::max(plot.y.max, 1.1 * damageTo(i));
        }
    }
    plot.follow("aim", values);

    fire(aim);
    std::vector<Readout> readouts;
    double dealt = 0;
    const std::size_t own = hulls.size() - 1;
    for (std::size_t i = 0; i <= own; ++i) {
        constexpr std::array ids{"firstShip", "secondShip", "thirdShip"};
        const Target& target = setUp.targets[i];
        readouts.push_back(
            measured(i == own ? "ownShip" : ids[i], target.name, damageTo(i), 1, {}, target.role));
        plot.dots.push_back({{aim, damageTo(i)}, target.role});
        dealt += i == own ? 0 : damageTo(i);
    }
    return {{{diagram, 1.4}, {plot}},
            readouts,
            tr("Held for one turn, this shot does %1 damage to the others and %2 to you.")
                .arg(number(dealt, 1), number(damageTo(own), 1)),
            {},
            setUp.bench};
}

const Listed listed([] {
    return Figure{u"shots"_s,
                  10,
                  tr("Three shots to try"),
                  tr("Drag to aim"),
                  {choice("setUp", tr("Set-up"),
                          {tr("Window or mirror"), tr("One fan, three ships"), tr("Coming home")}),
                   slider("aim", tr("Aim"), -widestAim, widestAim, 0.1, 0, u"°"_s)},
                  show};
});

} // namespace fanlight::chapters::shots_figure
