#include "chapters/snell/face.h"

namespace fanlight::chapters {

RayAtFace::RayAtFace(const Values& values)
    : RayAtFace(values["angle"], values["n"], values["outside"], values.isOn("leaving")) {}

RayAtFace::RayAtFace(double angle, double below, double above, bool isLeaving)
    : leaving(isLeaving), inside(below), outside(above), fromIndex(leaving ? inside : outside),
      toIndex(leaving ? outside : inside), incidence(radians(angle)),
      refracted(refractedAngle(incidence, fromIndex, toIndex)),
      critical(criticalAngle(fromIndex, toIndex)),
      reflectance(optics::reflectance(incidence, fromIndex, toIndex)) {}

std::vector<Parameter> RayAtFace::parameters(double angle, double index) {
    return {slider("angle", tr("Angle of incidence"), 0, 90, 0.1, angle, u"°"_s),
            media::indexSlider("n", tr("Refractive index"), 1, 2.5, 0.01, index),
            choice("leaving", tr("Direction"), {tr("Entering"), tr("Leaving")})};
}

QString RayAtFace::materialName(double index) {
    const auto isNear = [&](double known) { return std::abs(index - known) < 0.005; };
    return isNear(1)                       ? tr("air")
           : isNear(1.31)                  ? tr("ice")
           : isNear(1.333)                 ? tr("water")
           : isNear(2.417)                 ? tr("diamond")
           : index >= 1.45 && index < 1.95 ? tr("glass")
                                           : tr("material");
}

scene::Document RayAtFace::bench() const {
    const Radians source = (leaving ? -1 : 1) * (pi / 2 + incidence);
    scene::Laser lamp = laserAt(directionAt(source) * 0.9, source + pi, sodiumD);
    lamp.light.polarisation = polarisation;
    scene::Document bench{.polarisation = PolarisationModel::Tracked,
                          .view = Box{{-2.3, -1.6}, {2.3, 1.6}},
                          .parts = {lamp, glassIn(outlineOf(Box{{-2, -1.2}, {2, 0}}), {inside})}};
    media::immerse(bench, outside);
    return bench;
}

Diagram RayAtFace::diagram() const {
    Diagram diagram{.view = {{-1.3, -1.2}, {1.3, 1.2}}, .fact = Fact::Given};
    // The glass is always below, so a ray that is leaving it comes from underneath.
    const double side = leaving ? -1 : 1;
    const Radians normal = side * pi / 2;
    diagram.outline(outlineOf(Box{{-20, -20}, {20, 0}}),
                    {.ink = Role::Glass, .width = 0, .fill = 0.15});
    if (outside != 1)
        diagram.outline(outlineOf(Box{{-20, 0}, {20, 20}}),
                        filled(Role::Glass, outside > inside ? 0.28 : 0.06));
    diagram.line({-20, 0}, {20, 0}, {.ink = Role::Glass, .width = 1.5});
    for (int mark = 0; mark < 360; mark += 5) {
        const Vec2 spoke = directionAt(radians(mark));
        diagram.line(spoke * (mark % 30 == 0 ? 0.93 : 0.97), spoke,
                     {.ink = Role::Muted, .width = 1, .opacity = 0.4});
    }
    diagram.line({0, -1.1}, {0, 1.1}, {.ink = Role::Muted, .width = 1.2, .dashed = true});

    const auto ray = [&](Radians from, Radians to, double share, Role role, bool inward) {
        const auto marked = drawAs(inward ? Fact::Incident : Fact::Traced, diagram);
        const Vec2 end = directionAt(to);
        diagram.arc({}, 0.4, from, to,
                    {.ink = role, .width = 0, .fill = role == Role::Reflected ? 0.06 : 0.2});
        Ink ink = role;
        if (wavelength)
            ink.light = hueOf(*wavelength);
        diagram.line(
            inward ? end : Vec2{}, inward ? Vec2{} : end * 1.08,
            {.ink = ink, .width = 1.3 + 4.2 * share, .opacity = 0.6 + 0.4 * share, .arrow = true});
    };
    const auto angleLabel = [&](Radians from, Radians to, Role role, Fact fact) {
        const Radians angle = std::abs(to - from);
        const Radians place = angle > 0.5 ? (from + to) / 2 : to + std::copysign(0.3, side);
        diagram.label(directionAt(place) * 0.62, inDegrees(angle), role, {}, fact);
    };
    const Radians source = normal + side * incidence;
    const Radians mirrored = normal - side * incidence;
    const double reflected = this->reflected();
    diagram.fact = Fact::Traced;
    if (critical) {
        const Vec2 limit = directionAt(normal + side * *critical);
        diagram.line({}, limit, {.ink = Role::Loss, .width = 1.5, .dashed = true});
        diagram.label(limit * 0.98, tr("critical %1").arg(inDegrees(*critical)), Role::Loss, limit);
    }
    ray(normal, source, 1, Role::Incident, true);
    angleLabel(normal, source, Role::Incident, Fact::Incident);
    if (reflected > 1e-12) {
        ray(normal, mirrored, reflected, Role::Reflected, false);
        diagram.label(directionAt(mirrored) * 1.1, percent(reflected), Role::Reflected,
                      directionAt(mirrored));
    }
    if (refracted) {
        const Radians onward = -normal + side * *refracted;
        ray(-normal, onward, 1 - reflected, Role::Refracted, false);
        angleLabel(-normal, onward, Role::Refracted, Fact::Measured);
        diagram.label(directionAt(onward) * 1.08, percent(1 - reflected), Role::Refracted, {1, 0});
    }
    diagram.givenLabel({-1.32, 0.02}, materialName(outside) + u"  "_s + number(outside, 2),
                       Role::Muted, {1, 1});
    diagram.givenLabel({-1.32, -0.02}, materialName(inside) + u"  "_s + number(inside, 2),
                       Role::Glass, {1, -1});
    diagram.givenLabel({0, -side * 1.05}, tr("normal"), Role::Muted, {-1, 0});

    diagram.fact = Fact::Incident;
    // The usual marks: dots for a field across the page, and bars for one in it.
    for (const double along : {0.5, 0.6, 0.7}) {
        const Vec2 at = directionAt(source) * along;
        const Vec2 bar = leftOf(directionAt(source)) * 0.06;
        if (polarisation == Polarisation::S)
            diagram.outline(Circle{at, 0.03}, {.ink = Role::S, .width = 0, .fill = 1});
        else if (polarisation == Polarisation::P)
            diagram.line(at - bar, at + bar, {.ink = Role::P, .width = 3});
    }
    drawLamp(diagram, directionAt(source) * 0.86, source + pi, 0.09);
    diagram.handles.push_back(
        {directionAt(source) * 1.03, [](Vec2 place, Values& values) {
             values.snap("angle", degrees(angleOf({std::abs(place.y), -place.x})));
             values.set("leaving", place.y < 0 ? 1 : 0);
         }});
    return diagram;
}

} // namespace fanlight::chapters
