#include "chapters/polarisation/beam_in_depth.h"
#include "optics/stokes.h"
#include "optics/surface_colour.h"

namespace fanlight::chapters::wave_plate_figure {

constexpr double green = 560;
constexpr double longest = 1400;
/// A delay that is typed may be this long, and then the chart covers more.
constexpr double longestTyped = 4 * longest;
constexpr Box chart{{-4.5, -3.3}, {4.5, -2.7}};

/// Of the light from a vertical polariser, through the plate and then a horizontal one.
double passedAt(double delay, double wavelength) {
    return passedByPolariser(retarded(linearlyPolarised(0), pi / 4, 2 * pi * delay / wavelength),
                             pi / 2);
}

/// The colour of white light beyond the last polariser, for each delay up to `most`.
Raster chartTo(double most) {
    Diagram drawn;
    drawColours(drawn, chart, {200, 1}, [most](Vec2 point) {
        return colourOfShare([&](double at) {
            return 0.85 * passedAt(most * (point.x - chart.min.x) / chart.size().x, at);
        });
    });
    return std::get<Raster>(drawn.shapes.front());
}

FigureOutput show(const Values& values) {
    const double delay = values["delay"];
    const Vec2 lag = directionAt(2 * pi * delay / green);
    const Vec2 fast = BeamInDepth::fieldAt(pi / 4) * std::sqrt(0.5);
    const Vec2 slow = BeamInDepth::fieldAt(-pi / 4) * std::sqrt(0.5);
    const Vec2 crest = fast + slow * lag.x;
    const Vec2 later = slow * lag.y;
    const double passed = passedAt(delay, green);
    const std::array sheets{Sheet{-4.2, 0, Role::Glass, tr("vertical")},
                            Sheet{2.6, pi / 2, Role::Glass, tr("horizontal")}};

    BeamInDepth beam(values["time"]);
    beam.addSheet(sheets[0].at, sheets[0].axis, sheets[0].role, sheets[0].name);
    beam.addWave(sheets[0].at, -1.8, Role::Green, {0, 1});
    beam.addSheet(-1.8, pi / 4, Role::S, tr("plate"));
    beam.addWave(-1.8, sheets[1].at, Role::Green, crest, later);
    beam.addSheet(sheets[1].at, sheets[1].axis, sheets[1].role, sheets[1].name);
    beam.addWave(sheets[1].at, 4.7, Role::Green, {crest.x, 0}, {later.x, 0});
    beam.addSpot(4.7, passed, hueOf(green));

    static const std::array charts{chartTo(longest), chartTo(longestTyped)};
    const double most = delay > longest ? longestTyped : longest;
    Diagram& diagram = beam.diagram;
    diagram.view.min.y = -3.5;
    diagram.add(charts[delay > longest ? 1 : 0]);
    diagram.givenLabel({chart.min.x, chart.max.y}, tr("the same in white light"), Role::Muted,
                       {1, 1});
    diagram.slideHandle({mix(chart.min.x, chart.max.x, delay / most), chart.centre().y},
                        {most / chart.size().x, 0}, "delay", values);

    const QString shape =
        std::abs(lag.y) < 1e-9
            ? lag.x > 0 ? tr("The green light leaves the plate as it came.")
                        : tr("The plate turns the green light's field through a right angle.")
        : std::abs(lag.x) < 1e-9
            ? tr("Beyond the plate, the green light's field goes round in a circle.")
            : tr("Beyond the plate, the green light's field goes round an ellipse.");
    scene::Document bench = benchWith(sheets);
    bench.parts.emplace_back(
        scene::WavePlate{Span::between({-7, -2.5}, {-7, 2.5}), 45, delay / green, green});
    bench.parts.emplace_back(scene::Polarimeter{{.at = {2, 0}}});
    return {
        .panels = {{diagram}},
        .readouts = {measured("waves", tr("Delay, in wavelengths"), delay / green, 2, {}, Role::S),
                     fraction("transmitted", tr("Passed by the last"), passed, Role::Green)},
        .description =
            shape + u' ' + tr("The last polariser passes %1 of it.").arg(percent(passed)),
        .bench = bench};
}

const Listed listed([] {
    return Figure{
        u"wave-plate"_s,
        19,
        tr("A wave plate"),
        tr("Drag along the colours"),
        {slider("delay", tr("Delay"), 0, longest, 5, 140, u"nm"_s).typedWithin(0, longestTyped),
         periodsSlider()},
        show};
});

} // namespace fanlight::chapters::wave_plate_figure
