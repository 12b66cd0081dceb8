#include "chapters/content.h"
#include "model/scene/things/noise.h"
#include "optics/refraction.h"

namespace fanlight::chapters::glare_figure {

constexpr double water = 1.33;
constexpr Rgb goldfish{0.8, 0.2, 0.02};

bool isOnFish(Vec2 point) {
    return std::pow(point.x / 0.42, 2) + std::pow(point.y / 0.19, 2) < 1 ||
           (point.x > 0.3 && point.x < 0.66 && std::abs(point.y) < 0.7 * (point.x - 0.36));
}

/// Lengths are centimetres, from the middle of the water's surface. `up` points to the eye.
Diagram pondSeen(Vec2 up, Vec2 toFish, Radians tilt) {
    static const auto fish = solid::paintTexture(200, 200, 1, [](Vec2 at) {
        const Rgb colour = distance(at * 0.7, {-0.3, 0.07}) < 0.025
                               ? white * 0.02
                               : goldfish * (1 - 6 * at.y * at.y);
        return isOnFish(at * 0.7) ? std::optional(colour) : std::nullopt;
    });
    static const auto bed = solid::paintTexture(200, 1000, 1, [](Vec2 at) {
        return mix(Rgb{0.01, 0.05, 0.04}, Rgb{0.12, 0.13, 0.07},
                   scene::riseAt(scene::mottleAt({at.x * 7, at.y * 45}, 2), 0.1, 0.4));
    });
    static const auto clouds = solid::paintTexture(512, 512, 1, [](Vec2 at) {
        return mix(Rgb{0.42, 0.58, 0.9}, white, scene::riseAt(scene::mottleAt(at * 14), -0.2, 0.5));
    });
    constexpr double away = 200;
    constexpr double halfHeight = 0.15;
    constexpr Circle lens{{}, 0.66};
    solid::World world{.sky = solid::luminous(clouds, solid::Paint::Wrap::Round, white * 12)};
    world.addExtruded(Glass{outlineOf(Box{{-900, -60}, {900, 0}}), {Cauchy{water}}}, 900);
    world.addCard({-150, -45, 0}, {0, 0, -62}, {-400, 0, 0}, solid::luminous(bed));
    for (const Vec3 offset : {Vec3{0, 0, 1}, Vec3{26 / up.y, 0, -9}})
        world.addCard(lifted(toFish * 20) + offset, {0, 0, -16}, lifted(leftOf(up) * 16),
                      solid::luminous(fish, {}, white * 0.9));
    const Vec2 glasses = up * (away - 10);
    const Vec2 rim = leftOf(up) * (10 * halfHeight * lens.radius);
    world.addTurned(Film{Line{glasses - rim, glasses + rim}, {}, PolarisingSheet{pi / 2 - tilt}});
    Diagram sight =
        sightPanel(tr("Through the glasses"),
                   {world,
                    solid::Viewpoint{
                        .at = lifted(up * away), .forward = lifted(-up), .halfHeight = halfHeight},
                    {.white = 0.6, .dims = true},
                    48},
                   0.88);
    sight.outline(lens, {.ink = Role::Wall, .width = 6});
    for (const double side : {-1.0, 1.0})
        sight.line(directionAt(tilt) * (side * lens.radius), directionAt(tilt) * (side * 0.86),
                   {.ink = Role::Wall, .width = 6});
    return sight;
}

FigureOutput show(const Values& values) {
    const Radians incidence = radians(values["angle"]);
    const Radians tilt = radians(values["tilt"]);
    const Reflectance shares = reflectance(incidence, 1, water);
    const double horizontal = shares.s / (shares.s + shares.p);
    // Upright glasses pass the vertical field, which is p, at a right angle to s.
    const double passed = passedByPolariser(Stokes::of(1 - horizontal, 0), pi / 2 - tilt);

    Diagram side{.view = {{-1.35, -0.75}, {1.5, 1.5}}, .fact = Fact::Given};
    side.outline(outlineOf(Box{{-9, -9}, {9, 0}}), filled(Role::Glass, 0.15));
    side.line({-9, 0}, {9, 0}, {.ink = Role::Glass, .width = 1.5});
    side.line({}, {0, 0.9}, {.ink = Role::Muted, .width = 1, .dashed = true});
    const Vec2 up = directionAt(pi / 2 - incidence);
    drawRay(side, {Vec2{-up.x, up.y} * 3, {}}, {.ink = Role::Incident, .width = 3, .arrow = true},
            Fact::Incident);
    drawRay(side, {{}, up}, {.ink = Role::Reflected, .width = 2, .arrow = true});
    const Vec2 fish = directionAt(-pi / 2 - refractedAngle(incidence, 1, water).value_or(0)) * 0.6;
    drawRay(side, {fish, {}}, {.ink = goldfish, .width = 1.5, .arrow = true});
    side.outline(Outline{{fish - Vec2{0.16, 0}, fish + Vec2{0.16, 0}}, {0.5, 0.5}},
                 filled(goldfish));
    side.path({fish + Vec2{0.12, 0}, fish + Vec2{0.26, 0.08}, fish + Vec2{0.26, -0.08}},
              filled(goldfish));
    side.line(up * 0.92 + leftOf(up) * 0.14, up * 0.92 - leftOf(up) * 0.14,
              {.ink = Role::S, .width = 5});
    drawEye(side, up, -up, 0.11);
    side.label(Vec2{-up.x, up.y} * 0.9, tr("skylight"), Role::Incident, {-1, -1}, Fact::Incident);
    side.label(up * 0.5, tr("glare"), Role::Reflected, {1, -1}, Fact::Traced);
    side.handles.push_back({up * 1.34, [](Vec2 place, Values& changed) {
                                changed.snap("angle", 90 - degrees(angleOf(place)));
                            }});

    scene::Document bench = benchIn(
        Centimetre, {{-15, -6}, {15, 13}},
        {laserAt(Vec2{-up.x, up.y} * 10, incidence - pi / 2, 550),
         scene::HalfPlane{{}, {nullptr, water}}, scene::Polarimeter{{.at = up * 4}},
         scene::Polariser{Span::between(up * 8 - leftOf(up) * 1.5, up * 8 + leftOf(up) * 1.5),
                          90 - values["tilt"]}});
    bench.display.brightness = 4;
    return {.panels = {{side, 1.4}, {pondSeen(up, unit(fish), tilt)}},
            .readouts = {fraction("horizontal", tr("Glare that is horizontal"), horizontal,
                                  Role::Reflected),
                         fraction("passed", tr("Glare let through"), passed, Role::S)},
            .description =
                tr("The glasses let through %1 of the glare, and about half of the light "
                   "from the fish.")
                    .arg(percent(passed)),
            .bench = bench};
}

const Listed listed([] {
    return Figure{u"glare"_s,
                  19,
                  tr("Sunglasses and a pond"),
                  tr("Drag the eye"),
                  {slider("angle", tr("Angle of view"), 10, 75, 1, 53, u"°"_s).typedWithin(1, 85),
                   slider("tilt", tr("Tilt of your head"), 0, 90, 1, 0, u"°"_s)},
                  show};
});

} // namespace fanlight::chapters::glare_figure
