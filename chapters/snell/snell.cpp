#include "chapters/snell/wavefronts.h"

namespace fanlight::chapters::snell_figure {

QString describe(const RayAtFace& ray) {
    if (ray.incidence >= pi / 2)
        return tr("The ray skims along the surface, and does not cross it.");
    if (!ray.refracted)
        return (ray.leaving ? tr("At %1 the ray is past the critical angle. Nothing gets out: all "
                                 "of it reflects.")
                            : tr("At %1 the ray is past the critical angle. Nothing gets in: all "
                                 "of it reflects."))
            .arg(inDegrees(ray.incidence));
    if (ray.incidence == 0 || ray.fromIndex == ray.toIndex)
        return tr("The ray goes straight on without bending.");
    const bool slows = ray.toIndex > ray.fromIndex;
    const QString onLeaving =
        slows ? tr("Leaving the %3 at %1, the ray bends toward the normal, to %2.")
              : tr("Leaving the %3 at %1, the ray bends away from the normal, to %2.");
    const QString onEntering =
        slows ? tr("Entering the %3 at %1, the ray bends toward the normal, to %2.")
              : tr("Entering the %3 at %1, the ray bends away from the normal, to %2.");
    return (ray.leaving ? onLeaving : onEntering)
        .arg(inDegrees(ray.incidence), inDegrees(*ray.refracted),
             RayAtFace::materialName(ray.inside));
}

Plot anglePlot(const RayAtFace& ray, const Values& values) {
    Plot plot{.x = {tr("Angle of incidence"), 0, 90, u"°"_s, 15},
              .y = {tr("Angle of refraction"), 0, 90, u"°"_s, 15}};
    plot.series.push_back(
        {tr("No bend"), {{0, 0}, {90, 90}}, {.ink = Role::Muted, .width = 1.2, .dashed = true}});
    // Sampled by the larger angle, along which the curve is smooth right up to its end.
    const auto [lower, higher] = std::minmax(ray.inside, ray.outside);
    const double ratio = higher / lower;
    std::vector<Vec2> curve = sampled(0, 90, 90, [&](double larger) {
        return degrees(refractedAngle(radians(larger), 1, ratio).value_or(pi / 2));
    });
    for (Vec2& point : curve)
        point = ray.fromIndex > ray.toIndex ? Vec2{point.y, point.x} : point;
    plot.series.push_back({tr("Snell's law"), curve, {.ink = Role::Refracted, .width = 2.5}});
    if (ray.critical)
        plot.markers.push_back({degrees(*ray.critical), tr("critical angle"), Role::Loss});
    if (ray.refracted)
        plot.dots.push_back({{values["angle"], degrees(*ray.refracted)}, Role::Refracted});
    plot.follow("angle", values);
    return plot;
}

FigureOutput show(const Values& values) {
    RayAtFace ray(values);
    if (values.isOn("wavefronts"))
        ray.wavelength = values["wavelength"];
    const double sine = ray.fromIndex / ray.toIndex * directionAt(ray.incidence).y;
    const QString outcome =
        ray.refracted
            ? uR"(\quad \text{%1} \quad \refracted{θ_2 = %2})"_s.arg(
                  tr("so", "between two equations"), inDegrees(*ray.refracted, 2))
            : uR"(\quad \loss{\text{%1}})"_s.arg(tr("which no angle has", "after a sine above 1"));
    FigureOutput output{
        {{ray.diagram(), 1.35}, {anglePlot(ray, values)}},
        {measured("refractedAngle", tr("Angle of refraction"), degreesIfAny(ray.refracted), 2,
                  u"°"_s, Role::Refracted),
         measured("criticalAngle", tr("Critical angle"), degreesIfAny(ray.critical), 2, u"°"_s,
                  Role::Loss),
         fraction("reflectance", tr("Reflected"), ray.reflectance.unpolarised(), Role::Reflected)},
        describe(ray),
        {uR"(n_1 \sin \incident{θ_1} = n_2 \sin \refracted{θ_2})"_s,
         uR"(\sin \refracted{θ_2} = \frac{%1 × \sin \incident{%2}}{%3} = %4 %5)"_s.arg(
             number(ray.fromIndex, 2), inDegrees(ray.incidence), number(ray.toIndex, 2),
             number(sine, 3), outcome)},
        ray.bench()};
    if (values.isOn("wavefronts")) {
        drawWavefronts(std::get<Diagram>(output.panels[0].content), ray, values["wavelength"],
                       values["time"]);
        for (Readout& plain : std::span(output.readouts).subspan(1))
            plain.label.clear();
        std::ranges::move(waveReadouts(ray, values["wavelength"]),
                          std::back_inserter(output.readouts));
        output.description += u' ' + tr("Its frequency, and so its colour, stays the same.");
    }
    return output;
}

const Listed listed([] {
    std::vector<Parameter> parameters = RayAtFace::parameters(45, 1.5);
    parameters.push_back(toggle("wavefronts", tr("Wavefronts"), false));
    parameters.push_back(slider("wavelength", tr("Wavelength in air"), 400, 700, 1, 650, u"nm"_s)
                             .typedWithin(200, 2000));
    parameters.push_back(slider("time", tr("Time, in periods"), 0, 10, 0.02, 0));
    parameters.back().playSeconds = 10;
    for (Parameter& ofWaves : std::span(parameters).last(2))
        ofWaves.needs = u"wavefronts"_s;
    parameters.push_back(media::outsideSlider());
    return Figure{u"snell"_s,
                  2,
                  tr("The bend at a surface"),
                  tr("Drag the lamp, above or below the surface"),
                  parameters,
                  show};
});

} // namespace fanlight::chapters::snell_figure
