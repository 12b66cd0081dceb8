#include "chapters/content.h"
#include "optics/refraction.h"

namespace fanlight::chapters::glare_figure {

constexpr double water = 1.33;
constexpr Rgb goldfish{0.8, 0.2, 0.02};

bool isOnFish(Vec2 point) {
    return std::pow(point.x / 0.42, 2) + std::pow(point.y / 0.19, 2) < 1 ||
           (point.x > 0.3 && point.x < 0.66 && std::abs(point.y) < 0.7 * (point.x - 0.36));
}

/// `bare` and `shaded` are the shares of the sky that are seen in the water. An eye adapts to the
/// half of all light that the glasses take.
Diagram pondSeen(double bare, double shaded, Radians tilt) {
    constexpr Circle lens{{}, 0.8};
    constexpr Box frame{{-1.1, -1.25}, {1.1, 1.25}};
    Diagram sight{.view = frame.grown(0.04), .title = tr("Through the glasses"), .needsDark = true};
    drawColours(sight, frame, {130, 148}, [&](Vec2 point) {
        const Rgb below =
            isOnFish(point - Vec2{-0.08, 0.05}) || isOnFish((point - Vec2{0.3, -1}) * 1.3)
                ? goldfish * 0.3
                : Rgb{0.005, 0.04, 0.035};
        const double ripple =
            1 + 0.45 * std::sin(16 * point.y + 2 * std::sin(4 * point.x + 3 * point.y));
        return below +
               Rgb{0.75, 0.86, 1} * (9 * ripple * (length(point) < lens.radius ? shaded : bare));
    });
    sight.outline(lens, {.ink = Role::Wall, .width = 6});
    for (const double side : {-1.0, 1.0})
        sight.line(directionAt(tilt) * (side * 0.8), directionAt(tilt) * (side * 1.05),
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
    return {.panels = {{side, 1.4},
                       {pondSeen(shares.unpolarised(), 2 * passed * shares.unpolarised(), tilt)}},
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
                  {slider("angle", tr("Angle of view"), 10, 75, 1, 53, u"°"_s),
                   slider("tilt", tr("Tilt of your head"), 0, 90, 1, 0, u"°"_s)},
                  show};
});

} // namespace fanlight::chapters::glare_figure
