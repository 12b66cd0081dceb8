#include "chapters/content.h"

namespace fanlight::chapters::reflection_figure {

constexpr Box view{{-1.7, -0.3}, {1.7, 1.55}};
constexpr double facet = 0.07;
constexpr int facetsASide = 26;

/// The middle facet stays level, so that the angles marked on it are true.
std::vector<Vec2> surfaceOf(double roughness) {
    Random random(12);
    std::vector<Vec2> corners;
    for (int i = -facetsASide; i < facetsASide; ++i)
        corners.push_back(
            {(i + 0.5) * facet, i == 0 || i == -1 ? 0 : 0.022 * roughness * random.between(-1, 1)});
    if (roughness == 0)
        return {corners.front(), corners.back()};
    return corners;
}

FigureOutput show(const Values& values) {
    const Radians incidence = radians(values["angle"]);
    const bool isBeam = values.isOn("beam");
    const double roughness = isBeam ? values["roughness"] / 100 : 0;
    const std::vector<Vec2> surface = surfaceOf(roughness);
    scene::Document bench = limitedBench(view, {.maxDepth = 40}, {});
    for (std::size_t i = 1; i < surface.size(); ++i)
        bench.parts.emplace_back(scene::Mirror{{Span::between(surface[i - 1], surface[i])}});

    const Vec2 back = directionAt(pi / 2 + incidence);
    const int side = isBeam ? 4 : 0;
    // Beyond the slider's end, the beam narrows so that all of it starts above the surface.
    const double narrowing = std::min(1.0, back.y / std::cos(radians(72)));
    Imager imager = rayFollower(bench);
    std::vector<double> leaving;
    std::vector<Line> normals;
    for (int ray = -side; ray <= side; ++ray) {
        const Vec2 start = back * 1.15 + leftOf(back) * (0.052 * narrowing * ray);
        bench.parts.emplace_back(scene::Laser{
            {.at = start, .angle = degrees(angleOf(-back))}, {600, isBeam ? 0.07 : 0.3}, 0, 1});
        const std::vector<Segment> legs = traceLegs(imager, start, start - back);
        leaving.push_back(90 - degrees(angleOf(legs.back().direction)));
        if (isBeam && legs.size() > 1)
            normals.push_back({legs[1].from, legs[1].from + unit(legs[1].direction + back) * 0.3});
    }
    Diagram diagram = drawLight(bench, view);
    diagram.fact = Fact::Given;
    drawLamp(diagram, back * 1.15, angleOf(-back), isBeam ? 0.42 * narrowing : 0.09);
    if (roughness == 0) {
        drawMirror(diagram, surface);
        const Radians reflected = radians(leaving[side]);
        diagram.line({}, {0, 1.3}, {.ink = Role::Muted, .width = 1.3, .dashed = true});
        diagram.givenLabel({0, 1.3}, tr("normal"), Role::Muted, {0, 1});
        if (!isBeam) {
            const Vec2 out = directionAt(pi / 2 - reflected);
            const Style arrow{.ink = Role::Incident, .width = 1.5, .arrow = true};
            drawRay(diagram, {back * 1.1, back * 0.5}, arrow, Fact::Incident);
            drawRay(diagram, {out * 0.5, out * 1.1}, arrow);
            diagram.label(back * 0.8, tr("incident ray"), Role::Incident, {-1, -1}, Fact::Incident);
            diagram.label(out * 0.8, tr("reflected ray"), Role::Reflected, {1, -1}, Fact::Traced);
        }
        diagram.fact = Fact::Incident;
        diagram.arc({}, 0.45, pi / 2, pi / 2 + incidence, filled(Role::Incident, 0.2));
        diagram.fact = Fact::Traced;
        diagram.arc({}, 0.45, pi / 2 - reflected, pi / 2, filled(Role::Reflected, 0.25));
        diagram.label(directionAt(pi / 2 + incidence / 2) * 0.52, inDegrees(incidence, 0),
                      Role::Incident, {-0.3, 1}, Fact::Incident);
        diagram.label(directionAt(pi / 2 - reflected / 2) * 0.52, inDegrees(reflected, 0),
                      Role::Reflected, {0.3, 1});
    } else {
        std::vector<Vec2> block = surface;
        block.insert(block.end(), {{surface.back().x, -0.16}, {surface.front().x, -0.16}});
        diagram.path(block, filled(Role::Wall, 0.6));
    }
    for (const Line& normal : normals)
        drawRay(diagram, normal, {.ink = Role::Muted, .width = 1, .dashed = true});
    diagram.aimHandle({}, pi / 2 + incidence, 1.45, "angle", pi / 2);

    const double spread = std::ranges::max(leaving) - std::ranges::min(leaving);
    return {
        {{diagram}},
        {measured("reflected", tr("Angle of reflection"),
                  roughness == 0 ? std::optional(leaving[side]) : std::nullopt, 0, u"°"_s,
                  Role::Reflected),
         measured("spread", tr("Spread of the rays"), spread, 0, u"°"_s)},
        roughness == 0
            ? tr("The light arrives at %1 to the normal, and leaves at %2 on the other side of it.")
                  .arg(inDegrees(incidence, 0), inDegrees(radians(leaving[side]), 0))
            : tr("Each ray obeys the law at its own bit of the surface. They arrive parallel, "
                 "and leave spread over %1.")
                  .arg(inDegrees(radians(spread), 0)),
        {},
        bench};
}

const Listed listed([] {
    Parameter roughness = slider("roughness", tr("Roughness"), 0, 100, 1, 0, u"%"_s);
    roughness.needs = u"beam"_s;
    return Figure{
        u"reflection"_s,
        12,
        tr("A ray and a mirror"),
        tr("Drag the lamp"),
        {slider("angle", tr("Angle of incidence"), 0, 72, 1, 40, u"°"_s).typedWithin(0, 85),
         roughness, toggle("beam", tr("Many rays"), false)},
        show};
});

} // namespace fanlight::chapters::reflection_figure
