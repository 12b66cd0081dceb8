#include "chapters/content.h"
#include "optics/refraction.h"

namespace fanlight::chapters::brewster_figure {

constexpr double rayLength = 10;

/// Dots stand for the part of the field that points out of the page, and strokes for the part in
/// the page. Their sizes compare the two amplitudes within this one ray.
void drawVibrations(Diagram& diagram, Vec2 way, Reflectance shares, Fact fact) {
    const auto light = drawAs(fact, diagram);
    const double largest = std::max(shares.s, shares.p);
    const Vec2 half = leftOf(way) * (0.8 * std::sqrt(shares.p / largest));
    for (const double along : {3.6, 6.4, 8.0}) {
        const Vec2 at = way * along;
        if (length(half) > 0.03)
            diagram.line(at - half, at + half, {.ink = Role::P, .width = 2.5});
        diagram.outline(Circle{at, 0.26 * std::sqrt(shares.s / largest)}, filled(Role::S));
    }
}

Diagram drawSurface(Radians incidence, double above, double below) {
    Diagram diagram{.view = {{-11, -9.5}, {11, 10.8}}, .fact = Fact::Given};
    for (const double side : {-1.0, 1.0}) {
        const double index = side > 0 ? above : below;
        diagram.path({{-99, 0}, {99, 0}, {99, 99 * side}, {-99, 99 * side}},
                     filled(Role::Glass, 0.4 * (1 - 1 / index)));
        diagram.givenLabel({-10.5, side * 1.2},
                           (side > 0 ? u"n₁ = %1"_s : u"n₂ = %1"_s).arg(number(index, 2)),
                           Role::Glass, {1, 0});
    }
    diagram.line({-99, 0}, {99, 0}, {.ink = Role::Glass, .width = 1.5});
    diagram.line({0, -8}, {0, 8}, {.ink = Role::Muted, .width = 1, .dashed = true});
    const Vec2 back = directionAt(pi / 2 + incidence);
    diagram.arc({}, 2.4, pi / 2, pi / 2 + incidence, {.ink = Role::Incident, .width = 1.3});
    diagram.givenLabel(directionAt(pi / 2 + incidence / 2) * 2.4, u"θ"_s, Role::Incident,
                       directionAt(pi / 2 + incidence / 2));
    drawRay(diagram, {back * rayLength, {}}, {.ink = Role::Incident, .width = 2.5, .arrow = true},
            Fact::Incident);
    drawVibrations(diagram, back, {}, Fact::Incident);
    diagram.aimHandle({}, pi / 2 + incidence, rayLength, "angle", pi / 2);

    diagram.fact = Fact::Traced;
    const Reflectance shares = reflectance(incidence, above, below);
    const Vec2 reflected{-back.x, back.y};
    if (above != below) {
        drawRay(diagram, {{}, reflected * rayLength},
                {.ink = Role::Reflected, .width = 1.3 + 1.2 * shares.unpolarised(), .arrow = true});
        drawVibrations(diagram, reflected, shares, Fact::Traced);
    }
    if (const std::optional<Radians> refraction = refractedAngle(incidence, above, below)) {
        const Vec2 refracted = directionAt(*refraction - pi / 2);
        drawRay(diagram, {{}, refracted * rayLength},
                {.ink = Role::Refracted, .width = 2.5, .arrow = true});
        drawVibrations(diagram, refracted, {1 - shares.s, 1 - shares.p}, Fact::Traced);
        if (above != below && std::abs(dot(reflected, refracted)) < radians(0.4))
            diagram.path({reflected * 1.3, (reflected + refracted) * 1.3, refracted * 1.3},
                         {.ink = Role::Accent, .width = 2});
    }
    return diagram;
}

FigureOutput show(const Values& values) {
    const double above = values["n1"];
    const double below = values["n2"];
    const Radians incidence = radians(values["angle"]);
    const bool hasSurface = above != below;
    const Radians brewster = brewsterAngle(above, below);
    const Reflectance shares = reflectance(incidence, above, below);
    const std::optional<Radians> refraction = refractedAngle(incidence, above, below);

    Plot plot{.x = {tr("Angle of incidence"), 0, 90, u"°"_s, 30},
              .y = {tr("Reflected"), 0, 104, u"%"_s, 25}};
    for (const bool isDots : {true, false}) {
        const Role role = isDots ? Role::S : Role::P;
        const auto percentAt = [&](double at) {
            const Reflectance each = reflectance(radians(at), above, below);
            return 100 * (isDots ? each.s : each.p);
        };
        plot.series.push_back(
            {isDots ? tr("Dots") : tr("Strokes"), sampled(0, 89.9, 240, percentAt), {.ink = role}});
        plot.dots.push_back({{values["angle"], percentAt(values["angle"])}, role});
    }
    if (hasSurface)
        plot.markers.push_back({degrees(brewster), tr("Brewster"), Role::Accent});
    plot.follow("angle", values);

    scene::Document bench =
        benchIn(Centimetre, {{-15, -9}, {15, 12}},
                {laserAt(directionAt(pi / 2 + incidence) * 8, incidence - pi / 2, 550),
                 scene::HalfPlane{{}, {nullptr, below}},
                 scene::Polarimeter{{.at = directionAt(pi / 2 - incidence) * 5}}});
    if (above != 1)
        bench.parts.emplace_back(scene::HalfPlane{{.angle = 180}, {nullptr, above}});
    bench.display.brightness = 4;
    return {
        .panels = {{drawSurface(incidence, above, below), 1.3}, {plot}},
        .readouts = {measured("brewster", tr("Brewster's angle"),
                              hasSurface ? std::optional(degrees(brewster)) : std::nullopt, 1,
                              u"°"_s, Role::Accent),
                     measured("refractedAngle", tr("Angle of refraction"),
                              refraction ? std::optional(degrees(*refraction)) : std::nullopt, 1,
                              u"°"_s, Role::Refracted),
                     fraction("dots", tr("Dots reflected"), shares.s, Role::S),
                     fraction("strokes", tr("Strokes reflected"), shares.p, Role::P)},
        .description =
            !hasSurface   ? tr("The two refractive indices are equal, so nothing is reflected.")
            : !refraction ? tr("This is past the critical angle, so all of the light is reflected.")
            : std::abs(incidence - brewster) < radians(0.25)
                ? tr("At %1 the reflected light is plane polarised, parallel to the surface.")
                      .arg(inDegrees(incidence))
                : tr("At %1 the surface reflects %2 of the part shown by dots, and %3 of the part "
                     "shown by strokes.")
                      .arg(inDegrees(incidence), percent(shares.s), percent(shares.p)),
        .equation = {uR"(\tan \accent{θ_B} = \frac{n_2}{n_1} = \frac{%1}{%2} = %3)"_s.arg(
            number(below, 2), number(above, 2), number(below / above, 3))},
        .bench = bench};
}

const Listed listed([] {
    return Figure{u"brewster"_s,
                  19,
                  tr("Brewster's angle"),
                  tr("Drag the incident ray"),
                  {slider("angle", tr("Angle of incidence, θ"), 0, 89, 0.1, 35, u"°"_s),
                   slider("n1", tr("First index, n₁"), 1, 2.5, 0.01, 1).typedWithin(1, 10),
                   slider("n2", tr("Second index, n₂"), 1, 2.5, 0.01, 1.33).typedWithin(1, 10)},
                  show};
});

} // namespace fanlight::chapters::brewster_figure
