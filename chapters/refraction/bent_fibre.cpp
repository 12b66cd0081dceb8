#include "chapters/refraction/ray_marks.h"

namespace fanlight::chapters::bent_fibre_figure {

/// Lengths are millimetres. The fibre runs along the x axis to the origin, and then turns back.
constexpr double straight = 8.4;
constexpr double half = 0.5;
constexpr double glassIndex = 1.5;

Outline outlineFor(double radius) {
    const double back = -2 * radius;
    return {{{-straight, back - half},
             {0, back - half},
             {0, half},
             {-straight, half},
             {-straight, -half},
             {0, -half},
             {0, back + half},
             {-straight, back + half}},
            {0, 1, 0, 0, 0, -1, 0, 0}};
}

FigureOutput show(const Values& values) {
    const double radius = values["radius"];
    const Radians angle = radians(values["angle"]);
    constexpr Vec2 mouth{-straight, 0};
    constexpr Box view{{-12.5, -7.2}, {4.5, 2.2}};
    const scene::Document bench =
        benchIn(Millimetre, view,
                {laserAt(mouth - directionAt(angle) * 1.8, angle, ray_marks::redLaser),
                 ray_marks::plainGlass(outlineFor(radius), glassIndex)});
    Diagram diagram = ray_marks::drawBeams(bench, view);
    diagram.givenLabel({-straight / 2, half}, tr("glass fibre"), Role::Glass, {0, 1});

    // The ray meets the outside of the bend at the same angle each time, and that is its smallest.
    const Vec2 centre{0, -radius};
    Radians smallest = 0;
    for (const Segment& leg : ray_marks::legsOf(diagram)) {
        if (leg.to().x <= 0 || distance(leg.to(), centre) < radius)
            continue;
        const Vec2 normal = unit(leg.to() - centre);
        smallest = angleWithSine(std::abs(cross(normal, leg.direction)));
        ray_marks::drawNormal(diagram, leg.to(), normal * 0.9, Fact::Traced);
        diagram.label(leg.to() + normal * 0.9, u"i = "_s + inDegrees(smallest), Role::Incident,
                      {0, 1});
        break;
    }
    diagram.aimHandle(mouth, angle + pi, 2.5, "angle", pi);
    diagram.slideHandle({-straight / 2, -2 * radius - half}, {0, -0.5}, "radius", values);

    const Radians critical = criticalAngle(glassIndex, 1).value_or(0);
    return {.panels = {{diagram}},
            .readouts = {measured("wallAngle", tr("Angle at the bend"), degrees(smallest), 1,
                                  u"°"_s, Role::Incident),
                         measured("criticalAngle", tr("Critical angle"), degrees(critical), 1,
                                  u"°"_s, Role::Loss)},
            .description =
                (smallest > critical ? tr("The ray meets the bend at %1, which is larger than the "
                                          "critical angle. So the ray stays inside.")
                                     : tr("The ray meets the bend at %1, which is smaller than the "
                                          "critical angle. So the ray escapes."))
                    .arg(inDegrees(smallest)),
            .bench = bench};
}

const Listed listed([] {
    return Figure{u"bent-fibre"_s,
                  21,
                  tr("Light goes round a bend"),
                  tr("Drag the laser, or the lower half of the fibre"),
                  {slider("radius", tr("Radius of the bend"), 0.7, 3, 0.05, 3, u"mm"_s),
                   slider("angle", tr("Aim"), -35, 35, 0.5, 30, u"°"_s)},
                  show};
});

} // namespace fanlight::chapters::bent_fibre_figure
