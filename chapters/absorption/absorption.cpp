#include "chapters/content.h"
#include "optics/crystal.h"

namespace fanlight::chapters::absorption_figure {

constexpr double thinnest = 0.05;
constexpr double thickest = 3;

constexpr Box view{{-1, -1.3}, {thickest + 0.6, 1.3}};

/// The length that one unit of the picture stands for. It is 1 wherever the slider reaches.
double scaleFor(double thickness) {
    return thickness < thinnest || thickness > thickest ? thickness / 2 : 1;
}

QString shownThickness(double thickness) {
    return number(thickness, thickness < thinnest ? 3 : 2);
}

scene::Document benchWith(double absorption, double thickness) {
    // The slab has the index of air, so that nothing but absorption takes light from the beam.
    scene::Document bench =
        limitedBench(view, {},
                     {scene::Laser{{.at = {-0.5, 0}}, {484}, 0.16, 80},
                      glassIn(outlineOf(Box{{0, -0.75}, {thickness, 0.75}}), {}, absorption)});
    bench.display.brightness = 1.3;
    return bench;
}

Diagram slabDiagram(const scene::Document& bench, double absorption, double thickness) {
    const double scale = scaleFor(thickness);
    const double drawn = thickness / scale;
    Diagram diagram = drawBench(bench, view);
    diagram.light->look.lightsStage = diagram.light->look.flares = false;
    diagram.fact = Fact::Given;
    diagram.givenLabel({-0.45, 0.22}, percent(1), Role::Text, {0, 1});
    diagram.label({drawn, 0.2}, percent(transmittance(absorption, thickness)), Role::Refracted,
                  {1, 1});
    diagram.line({0, -0.95}, {drawn, -0.95}, {.ink = Role::Muted, .width = 1.2});
    diagram.givenLabel({drawn / 2, -0.97}, tr("%1 units").arg(shownThickness(thickness)),
                       Role::Muted, {0, -1});
    diagram.handles.push_back({{drawn, -0.48}, [scale](Vec2 place, Values& values) {
                                   values.snap("thickness", place.x * scale);
                               }});
    return diagram;
}

Plot powerPlot(const Values& values, bool logarithmic) {
    const double k = values["k"];
    const double end = thickest * scaleFor(values["thickness"]);
    // A logarithmic axis has no place for zero.
    const auto left = [k](double depth) { return std::max(100 * transmittance(k, depth), 1e-12); };
    Plot plot{.x = {tr("Depth (units)"), 0, end, {}, end == thickest ? 1.0 : 0.0},
              .y = logarithmic ? Axis{{}, 0.1, 100, u"%"_s, 0, true} : Axis{{}, 0, 100, u"%"_s, 25},
              .series = {{logarithmic ? tr("Power left, log scale") : tr("Power left"),
                          sampled(0, end, 60, left),
                          {.ink = Role::Refracted, .width = 2.5}}},
              .dots = {{{values["thickness"], left(values["thickness"])}, Role::Refracted}}};
    if (std::numbers::ln2 < k * end)
        plot.markers.push_back({std::numbers::ln2 / k, tr("half")});
    plot.follow("thickness", values);
    return plot;
}

FigureOutput show(const Values& values) {
    const double k = values["k"];
    const double thickness = values["thickness"];
    const double left = transmittance(k, thickness);
    const scene::Document bench =
        benchWith(k * scaleFor(thickness), thickness / scaleFor(thickness));
    return {{{slabDiagram(bench, k, thickness), 1.5},
             {powerPlot(values, false)},
             {powerPlot(values, true)}},
            {fraction("transmitted", tr("Gets through"), left, Role::Refracted),
             fraction("absorbed", tr("Absorbed"), 1 - left, Role::Loss),
             measured("halvingDistance", tr("Halves every"), std::numbers::ln2 / k, k > 3 ? 4 : 2,
                      tr("units"))},
            tr("%1 units of this glass absorb %2 of the light, and let %3 through.")
                .arg(shownThickness(thickness), percent(1 - left), percent(left)),
            {uR"(\frac{P}{P_0} = \text{e}^{−k d} = \text{e}^{−%1 × %2} = \refracted{%3})"_s.arg(
                number(k, k > 0 && k < 0.01 ? 4 : 2), shownThickness(thickness), percent(left))},
            bench};
}

const Listed listed([] {
    return Figure{u"absorption"_s,
                  5,
                  tr("A beam fading in glass"),
                  tr("Drag the far face"),
                  {slider("thickness", tr("Thickness"), thinnest, thickest, 0.01, 2, tr("units"))
                       .typedWithin(0.001, 1000),
                   slider("k", tr("Absorption k"), 0, 3, 0.01, crystalAbsorption, tr("/unit"))
                       .typedWithin(0, 1000)},
                  show};
});

} // namespace fanlight::chapters::absorption_figure
