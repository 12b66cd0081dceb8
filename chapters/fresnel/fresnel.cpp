#include "chapters/snell/face.h"

namespace fanlight::chapters::fresnel_figure {

template <class Share>
std::vector<Vec2> curveFor(double fromIndex, double toIndex, Share share) {
    // The curves shoot up just before they reach 100%, so the samples crowd in there.
    const double end = degrees(criticalAngle(fromIndex, toIndex).value_or(pi / 2));
    std::vector<Vec2> points;
    for (int i = 60; i >= 0; --i) {
        const double angle = end * (1 - i * i / 3600.0);
        points.push_back(
            {angle, 100 * std::invoke(share, reflectance(radians(angle), fromIndex, toIndex))});
    }
    points.push_back({90, points.back().y});
    return points;
}

Plot reflectancePlot(const RayAtFace& ray, const Values& values, Radians brewster) {
    Plot plot{.x = {tr("Angle of incidence"), 0, 90, u"°"_s, 15},
              .y = {tr("Reflected"), 0, 102, u"%"_s, 25}};
    const auto add = [&](const QString& name, auto share, const Style& style) {
        plot.series.push_back({name, curveFor(ray.fromIndex, ray.toIndex, share), style});
        plot.dots.push_back(
            {{values["angle"], 100 * std::invoke(share, ray.reflectance)}, style.ink});
    };
    add(u"Rs"_s, &Reflectance::s, {.ink = Role::S});
    add(u"Rp"_s, &Reflectance::p, {.ink = Role::P});
    add(tr("Mean"), &Reflectance::unpolarised, {.ink = Role::Reflected, .width = 3});
    plot.series.push_back({ray.leaving ? tr("Mean, entering") : tr("Mean, leaving"),
                           curveFor(ray.toIndex, ray.fromIndex, &Reflectance::unpolarised),
                           {.ink = Role::Muted, .width = 1.2, .dashed = true}});
    plot.markers.push_back({degrees(brewster), tr("Brewster"), Role::P});
    if (ray.critical)
        plot.markers.push_back({degrees(*ray.critical), tr("critical"), Role::Loss});
    plot.follow("angle", values);
    return plot;
}

FigureOutput show(const Values& values) {
    RayAtFace ray(values);
    ray.polarisation = static_cast<Polarisation>(values.whole("polarisation"));
    const Radians brewster = brewsterAngle(ray.fromIndex, ray.toIndex);
    const Reflectance& r = ray.reflectance;
    return {
        {{ray.diagram()}, {reflectancePlot(ray, values, brewster), 1.25}},
        {fraction("reflectance", tr("Reflected"), ray.reflected(), Role::Reflected),
         fraction("s", u"Rs"_s, r.s, Role::S), fraction("p", u"Rp"_s, r.p, Role::P),
         measured("brewsterAngle", tr("Brewster's angle"), degrees(brewster), 2, u"°"_s, Role::P),
         measured("criticalAngle", tr("Critical angle"), degreesIfAny(ray.critical), 2, u"°"_s,
                  Role::Loss)},
        std::array{
            tr("At %1, %2 of unpolarised light reflects and %3 goes through."),
            tr("At %1, %2 of s light reflects and %3 goes through."),
            tr("At %1, %2 of p light reflects and %3 goes through.")}[values.whole("polarisation")]
            .arg(inDegrees(ray.incidence), percent(ray.reflected()), percent(1 - ray.reflected())),
        {uR"(\s{R_\text{s}} = \paren{\frac{n_1 \cos θ_1 - n_2 \cos θ_2}{n_1 \cos θ_1 + n_2 \cos θ_2}}^2 = \s{%1})"_s
             .arg(percent(r.s)),
         uR"(\p{R_\text{p}} = \paren{\frac{n_1 \cos θ_2 - n_2 \cos θ_1}{n_1 \cos θ_2 + n_2 \cos θ_1}}^2 = \p{%1})"_s
             .arg(percent(r.p)),
         uR"(\reflected{R} = \frac{\s{R_\text{s}} + \p{R_\text{p}}}{2} = \reflected{%1})"_s.arg(
             percent(r.unpolarised()))},
        ray.bench()};
}

const Listed listed([] {
    std::vector<Parameter> parameters = RayAtFace::parameters(75, 1.4);
    parameters.push_back(choice("polarisation", tr("Light"), {tr("Mixed"), u"s"_s, u"p"_s}));
    parameters.push_back(media::outsideSlider());
    return Figure{u"fresnel"_s,
                  3,
                  tr("How a surface shares out the light"),
                  tr("Drag the lamp, or across the graph"),
                  parameters,
                  show};
});

} // namespace fanlight::chapters::fresnel_figure
