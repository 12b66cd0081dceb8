#include "model/figure/apparatus.h"

#include "model/drawing/rasters.h"
#include "model/scene/drawing.h"
#include "model/scene/optical_form.h"

namespace fanlight::model {

scene::Document benchIn(LengthUnit unit, const Box& view, std::vector<scene::Element> parts) {
    return {.polarisation = optics::PolarisationModel::Tracked,
            .view = view,
            .parts = std::move(parts),
            .unit = unit};
}

scene::Document limitedBench(const Box& view, const optics::Limits& limits,
                             std::vector<scene::Element> parts) {
    return {.limits = limits,
            .view = view.grown(0.1 * view.size().y),
            .display = {.brightness = 1.2},
            .parts = std::move(parts),
            .hasOwnLimits = true};
}

scene::Laser laserAt(Vec2 at, optics::Radians angle, std::optional<double> wavelength,
                     double waist) {
    return {{.at = at, .angle = optics::degrees(angle)},
            {wavelength},
            waist,
            wavelength ? 1 : optics::usualWhiteRays};
}

scene::IdealLens thinLensAt(double x, double halfHeight, double focalLength) {
    return {{scene::Span::between({x, -halfHeight}, {x, halfHeight}), focalLength}};
}

scene::Glass glassIn(const optics::Shape& shape, optics::Cauchy index, double absorption) {
    return {scene::Contour::of(shape), {nullptr, index.a, index.b, absorption}};
}

optics::Imager rayFollower(const scene::Document& bench) {
    return {buildOpticalForm(bench, bench.view).scene, 0.01};
}

Diagram drawLight(const scene::Document& bench, const Box& view) {
    Diagram diagram{.view = view};
    diagram.light = {.scene = buildOpticalForm(bench, view.grown(view.size().x)).scene,
                     .view = view,
                     .look = {.exposure = scene::benchExposure * bench.display.brightness}};
    // Beams look the same whatever the unit of length.
    if (bench.unit)
        diagram.light->zoomUnit = usualPixelSize(diagram) / optics::usualPixel;
    return diagram;
}

void drawParts(Diagram& diagram, const std::vector<scene::Element>& parts) {
    const auto given = drawAs(Fact::Given, diagram);
    for (const scene::Element& part : parts)
        part.illustrate({diagram, usualPixelSize(diagram), !diagram.light});
}

Diagram drawBench(const scene::Document& bench, const Box& view) {
    Diagram diagram = drawLight(bench, view);
    drawParts(diagram, bench.parts);
    return diagram;
}

Diagram sightPanel(const QString& title, optics::solid::Shot shot, double aspect) {
    const Box frame{{-aspect, -1}, {aspect, 1}};
    Diagram panel{.view = frame.grown(0.04), .title = title, .needsDark = true};
    drawSight(panel, frame, std::move(shot));
    return panel;
}

optics::solid::Shot shotOnScreen(optics::solid::World world, double x, double halfHeight,
                                 double openingRadius, double fullLight, double adaptation) {
    return {std::move(world),
            optics::solid::Sensor{.centre = {x, 0, 0},
                                  .normal = {-1, 0, 0},
                                  .up = {0, halfHeight, 0},
                                  .only = optics::solid::Opening{{}, {1, 0, 0}, openingRadius}},
            {.white = fullLight, .adaptation = adaptation, .dims = true, .gain = 1.2}};
}

std::optional<scene::Document> benchToOpen(const FigureSetting& setting) {
    std::optional<scene::Document> bench = setting.figure->show(setting.values).bench;
    if (bench)
        bench->title = setting.figure->title;
    return bench;
}

} // namespace fanlight::model
