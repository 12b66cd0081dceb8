#include "chapters/content.h"
#include "optics/refraction.h"

namespace fanlight::chapters::huygens_figure {

/// The beam meets the surface, y = 0, from x = −1 to 1. Its speed above the surface is 1.
FigureOutput show(const Values& values) {
    const Radians incidence = radians(values["angle"]);
    const double above = values["above"];
    const double below = values["n"];
    const double index = below / above;
    const std::optional<Radians> refracted = refractedAngle(incidence, above, below);
    const Vec2 in = directionAt(incidence - pi / 2);
    // The velocity of the new wavefront, which is the reflected one if no light can cross.
    const Vec2 out = refracted ? directionAt(*refracted - pi / 2) / index : Vec2{in.x, -in.y};
    const double now = (2 * in.x + 0.9 * index) * values["time"] / 100;
    const auto sinceArrivalAt = [&](double x, double time) { return time - (x + 1) * in.x; };

    Diagram diagram{.view = {{-2.6, -1.75}, {2.6, 1.35}}, .fact = Fact::Given};
    diagram.outline(outlineOf(Box{{-20, -20}, {20, 0}}),
                    filled(Role::Glass, 0.05 + 0.1 * (below - 1)));
    if (above > 1)
        diagram.outline(outlineOf(Box{{-20, 0}, {20, 20}}),
                        filled(Role::Glass, 0.05 + 0.1 * (above - 1)));
    diagram.line({-20, 0}, {20, 0}, {.ink = Role::Glass, .width = 1.5});
    diagram.fact = Fact::Traced;
    for (const Vec2 way : {-in, unit(out)})
        diagram.path({{-1, 0}, Vec2{-1, 0} + way * 9, Vec2{1, 0} + way * 9, {1, 0}},
                     filled(Role::Incident, 0.05));
    const auto drawCrest = [&](double time, double opacity, double width) {
        const double bend = in.x > 1e-9 ? std::clamp(time / in.x - 1, -1.0, 1.0)
                            : time > 0  ? 1
                                        : -1;
        const auto at = [&](double x, Vec2 way) {
            return Vec2{x, 0} + way * sinceArrivalAt(x, time);
        };
        if (const auto arriving = drawAs(Fact::Incident, diagram); bend < 1)
            diagram.line(at(bend, in), at(1, in),
                         {.ink = Role::Incident, .width = width, .opacity = opacity});
        if (bend > -1 && values.isOn("front"))
            diagram.line(at(-1, out), at(bend, out),
                         {.ink = Role::Refracted, .width = width, .opacity = opacity});
    };
    for (int crest = 1; crest < 14; ++crest)
        drawCrest(now - 0.5 * crest, 0.25, 1.1);
    const int sources = values.isOn("wavelets") ? values.whole("sources") : 0;
    for (int source = 0; source < sources; ++source) {
        const double x = -1 + 2.0 * source / (sources - 1);
        if (const double radius = sinceArrivalAt(x, now) / index; radius > 0)
            diagram.arc(
                {x, 0}, radius, -pi, 0,
                {.ink = Role::Reflected, .width = 1.1, .opacity = sources > 10 ? 0.5 : 0.9});
        diagram.outline(Circle{{x, 0}, 0.025}, filled(Role::Reflected));
    }
    drawCrest(now, 1, 3.5);
    diagram.givenLabel({-2.5, 0}, above == 1 ? tr("air") : tr("index %1").arg(number(above, 2)),
                       Role::Muted, {1, 1});
    diagram.givenLabel({-2.5, 0}, tr("index %1").arg(number(below, 2)), Role::Glass, {1, -1});
    diagram.fact = Fact::Incident;
    diagram.line(-in * 1.15, -in * 0.6, {.ink = Role::Accent, .width = 1.5, .arrow = true});
    diagram.aimHandle({}, pi / 2 + incidence, 1.15, "angle", pi / 2);

    scene::Document bench = benchIn(
        Micrometre, {{-8, -5}, {8, 5}},
        {laserAt(-in * 4.5, angleOf(in), 600, 1.3), scene::HalfPlane{{}, {nullptr, below}}});
    if (above > 1)
        bench.parts.emplace_back(scene::HalfPlane{{.angle = 180}, {nullptr, above}});
    bench.waves.on = true;
    return {
        .panels = {{diagram}},
        .readouts = {measured("refractedAngle", tr("Angle of refraction"),
                              refracted ? std::optional(degrees(*refracted)) : std::nullopt, 1,
                              u"°"_s, Role::Refracted)},
        .description =
            !refracted
                ? tr("No wavefront can form below the surface, so all of the light is reflected.")
            : std::abs(*refracted - incidence) < 1e-9
                ? tr("The new wavefront is parallel to the old one, so the light goes straight on.")
                : (index > 1 ? tr("The wave goes %1 times more slowly below the surface, so the "
                                  "wavefront swings from %2 to %3.")
                             : tr("The wave goes %1 times faster below the surface, so the "
                                  "wavefront swings from %2 to %3."))
                      .arg(number(std::max(index, 1 / index), 2), inDegrees(incidence, 0),
                           inDegrees(*refracted)),
        .bench = bench};
}

const Listed listed([] {
    Parameter time = slider("time", tr("Time"), 0, 100, 0.5, 70, u"%"_s);
    time.playSeconds = 7;
    return Figure{
        u"huygens"_s,
        16,
        tr("Wavelets at a surface"),
        tr("Drag to tilt the beam"),
        {slider("angle", tr("Angle of incidence"), 0, 70, 1, 45, u"°"_s).typedWithin(0, 89),
         slider("n", tr("Refractive index"), 1, 2.4, 0.01, 1.5).typedWithin(1, 5),
         slider("sources", tr("Wavelets"), 2, 24, 1, 7), time,
         toggle("front", tr("New wavefront"), true), toggle("wavelets", tr("Show wavelets"), true),
         slider("above", tr("Index above the surface"), 1, 2.4, 0.01, 1).typedWithin(1, 5)},
        show};
});

} // namespace fanlight::chapters::huygens_figure
