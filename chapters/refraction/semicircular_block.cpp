#include "chapters/refraction/ray_marks.h"

namespace fanlight::chapters::semicircular_block_figure {

constexpr double radius = 4;

QString describe(const RayAtFace& ray) {
    if (!ray.refracted)
        return tr("At %1 the ray is past the critical angle, so all of the light is reflected.")
            .arg(inDegrees(ray.incidence));
    return tr("The ray meets the flat face at %1, and leaves at %2. The face reflects %3 of the "
              "light.")
        .arg(inDegrees(ray.incidence), inDegrees(*ray.refracted), percent(ray.reflected()));
}

FigureOutput show(const Values& values) {
    const RayAtFace ray(values["angle"], values["n"], values["outside"], true);
    const Vec2 down{0, -1};
    const Radians source = -pi / 2 - ray.incidence;
    constexpr Box view{{-7, -6.6}, {7, 3.6}};
    scene::Document bench =
        benchIn(Centimetre, view,
                {laserAt(directionAt(source) * (radius + 1), source + pi, ray_marks::redLaser),
                 scene::HalfDisc{{.angle = -90}, radius, {nullptr, ray.inside}}});
    // The curved face's own faint reflections would go back along the rays, and confuse them.
    bench.limits.maxDepth = 3;
    bench.hasOwnLimits = true;
    media::immerse(bench, ray.outside);

    Diagram diagram = ray_marks::drawBeams(bench, view);
    ray_marks::drawNormal(diagram, {}, {0, 3.2}, Fact::Given);
    diagram.givenLabel({-radius, 0}, ray_marks::nameOfMedium(ray.outside), Role::Text, {1, 1});
    diagram.givenLabel({radius - 0.2, 0}, ray_marks::nameOfMedium(ray.inside), Role::Glass,
                       {-1, -1});
    ray_marks::drawAngle(diagram, {}, down, directionAt(source), 2, Role::Incident, Fact::Incident);
    if (ray.refracted)
        ray_marks::drawAngle(diagram, {}, -down, directionAt(pi / 2 - *ray.refracted), 1.5,
                             Role::Refracted, Fact::Traced);
    if (ray.critical && values.isOn("critical")) {
        const Vec2 limit = directionAt(-pi / 2 - *ray.critical) * radius;
        diagram.line({}, limit, {.ink = Role::Loss, .width = 1.5, .dashed = true});
        diagram.label(limit, u"C = "_s + inDegrees(*ray.critical), Role::Loss, {-1, 0});
    }
    diagram.handles.push_back(
        {directionAt(source) * (radius + 1.7), [](Vec2 place, Values& changed) {
             changed.snap("angle", degrees(angleOf({-place.y, -place.x})));
         }});

    const QString law = ray.outside == 1
                            ? uR"(\frac{1}{n} = \frac{1}{%1})"_s.arg(number(ray.inside, 2))
                            : uR"(\frac{n_2}{n_1} = \frac{%1}{%2})"_s.arg(number(ray.outside, 2),
                                                                          number(ray.inside, 2));
    const QString outcome =
        ray.critical ? uR"(\text{%1} \quad \loss{C = %2})"_s.arg(tr("so", "between two equations"),
                                                                 inDegrees(*ray.critical))
                     : uR"(\text{%1})"_s.arg(tr("so there is no critical angle"));
    return {{{diagram}},
            {measured("refractedAngle", tr("Angle of refraction"), degreesIfAny(ray.refracted), 1,
                      u"°"_s, Role::Refracted),
             measured("criticalAngle", tr("Critical angle"), degreesIfAny(ray.critical), 1, u"°"_s,
                      Role::Loss),
             fraction("reflectance", tr("Reflected"), ray.reflected(), Role::Reflected)},
            describe(ray),
            {uR"(\sin \loss{C} = %1 = %2 \quad %3)"_s.arg(law, number(ray.outside / ray.inside, 3),
                                                          outcome)},
            bench};
}

const Listed listed([] {
    return Figure{
        u"semicircular-block"_s,
        21,
        tr("The critical angle"),
        tr("Drag the laser"),
        {slider("angle", tr("Angle of incidence"), 0, 80, 0.1, 25, u"°"_s).typedWithin(0, 89),
         media::indexSlider("n", tr("Refractive index"), 1.1, 2.5, 0.01, 1.5),
         media::outsideSlider(), toggle("critical", tr("Mark the critical angle"), true)},
        show};
});

} // namespace fanlight::chapters::semicircular_block_figure
