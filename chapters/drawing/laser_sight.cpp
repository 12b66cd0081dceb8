#include "chapters/common/drawing_helpers.h"
#include "model/drawing/inked_light.h"
#include "optics/crystal.h"
#include "optics/dwell.h"

namespace fanlight::chapters::laser_sight_figure {

constexpr Box field{{0, 0}, {3, 1.7}};
constexpr Vec2 ship{0.4, 0.45};

Scene asteroidField(Random& random) {
    Scene scene{.bounds = {field, Edge::Wrap}};
    for (const Circle rock : {Circle{{0.95, 1.3}, 0.27}, Circle{{2.55, 1.25}, 0.22},
                              Circle{{1.35, 0.25}, 0.17}, Circle{{0.3, 1.15}, 0.13}})
        scene.bodies.emplace_back(Absorber{randomCrystalOutline(random, rock.centre, rock.radius)});
    scene.bodies.emplace_back(
        Mirror{Polygon{{{1.62, 1.02}, {2.02, 0.98}, {2.1, 1.2}, {1.86, 1.36}, {1.6, 1.24}}}, 0.9});
    scene.bodies.emplace_back(Mirror{Circle{{2.15, 0.3}, 0.12}, 0.9});
    scene.bodies.emplace_back(Absorber{Circle{ship, hullRadius}});
    return scene;
}

void addBackground(Diagram& diagram, Random& random) {
    Picture& picture = *diagram.light;
    const auto anywhere = [&] {
        const double x = random.between(field.min.x, field.max.x);
        return Vec2{x, random.between(field.min.y, field.max.y)};
    };
    for (const Vec2 place : {Vec2{1.05, 0.66}, Vec2{1.25, 0.82}, Vec2{2.5, 0.78}, Vec2{2.72, 0.6},
                             Vec2{0.2, 0.75}, Vec2{1.7, 0.55}}) {
        picture.wreckage.push_back(randomCrystalOutline(random, place, random.between(0.06, 0.11)));
        diagram.outline(picture.wreckage.back(),
                        {.ink = Role::Muted, .width = 1, .opacity = 0.25, .fill = 0.07});
    }
    for (int mote = 0; mote < 1400; ++mote) {
        const Vec2 place = anywhere();
        picture.sights.dust.push_back({{place, random.between(0.005, 0.011)}, white});
    }
    for (const Vec2 place : {Vec2{1.5, 0.9}, Vec2{2.3, 0.85}, Vec2{2.85, 0.55}, Vec2{0.6, 0.2}}) {
        picture.sights.dust.push_back({{place, 0.2}, white * 0.3});
        picture.glows.push_back({{place, 0.2}, white * 0.012});
    }
}

QString nameOf(const SightLeg& leg) {
    switch (leg.ending) {
    case Ending::Absorbed: return tr("Stops at rock");
    case Ending::Mirrored: return tr("Reflects");
    case Ending::Wrapped: return tr("Wraps round");
    default: return tr("Runs out");
    }
}

FigureOutput show(const Values& values) {
    Random random(3);
    const Radians aim = radians(values["aim"]);
    Diagram diagram{.view = field.grown(0.04), .needsDark = true, .fact = Fact::Given};
    diagram.light = {
        .scene = asteroidField(random), .view = diagram.view, .look = {.exposure = 12}};
    addBackground(diagram, random);
    drawShips(diagram, std::array{Ship{ship, aim, Role::Own}});
    diagram.aimHandle(ship, aim, 0.3, "aim");
    Picture& picture = *diagram.light;
    const std::vector<SightLeg> path =
        traceSight(buildGeometry(picture), ship, aim, values["range"], picture.hulls.back().body);
    picture.sights.paths = {path};
    picture.sights.layers = {values.isOn("line"), values.isOn("glow"), values.isOn("dust"),
                             values.isOn("wreckage")};

    Bars bars{.title = tr("Each leg of the path")};
    double total = 0;
    for (const SightLeg& leg : path) {
        total += leg.length;
        bars.bars.push_back({nameOf(leg), tr("%1 units").arg(number(leg.length, 2)),
                             leg.length / values["range"], Role::Loss});
    }
    return {{{diagram, 3.2}, {bars}},
            {measured("legs", tr("Legs"), double(path.size()), 0),
             measured("length", tr("Length"), total, 2, tr("units"))},
            (path.back().ending == Ending::Absorbed
                 ? tr("The sight travels %1 units, and stops at something dull.")
                 : tr("The sight travels its full %1 units, and runs out."))
                .arg(number(total, 2))};
}

const Listed listed([] {
    return Figure{u"laser-sight"_s,
                  9,
                  tr("A laser sight, layer by layer"),
                  tr("Drag to aim"),
                  {slider("aim", tr("Aim"), -180, 180, 0.1, 21, u"°"_s),
                   slider("range", tr("Range"), 0.5, 9, 0.1, 6, tr("units")),
                   toggle("line", tr("Line"), true), toggle("glow", tr("Hit glow"), true),
                   toggle("dust", tr("Dust"), true), toggle("wreckage", tr("Wreckage"), true)},
                  show};
});

} // namespace fanlight::chapters::laser_sight_figure
