#include "chapters/polarisation/beam_in_depth.h"

namespace fanlight::chapters::malus_figure {

std::array<Sheet, 2> sheetsAt(double angle) {
    return {{{-2.6, 0, Role::Glass, tr("first")}, {1.1, radians(angle), Role::S, tr("second")}}};
}

double shareAt(double angle) {
    const std::array sheets = sheetsAt(angle);
    return passedBy(sheets) / passedBy(std::span(sheets).first(1));
}

FigureOutput show(const Values& values) {
    const double angle = values["angle"];
    const std::array sheets = sheetsAt(angle);
    BeamInDepth beam = beamThrough(sheets, values["time"]);
    beam.addHandle(sheets[1].at, "angle", values, 180);

    const double share = shareAt(angle);
    // Light that is already polarised is what the first sheet would make of twice as much.
    const double lamp = values["intensity"] * (values.isOn("afterFirstGiven") ? 2 : 1);
    const int decimals = std::clamp(2 - static_cast<int>(std::floor(std::log10(lamp / 2))), 0, 6);
    Plot plot{.x = {tr("Angle between them"), 0, 360, u"°"_s, 90}, .y = {{}, 0, 104, u"%"_s, 25}};
    plot.series.push_back({tr("Passed"),
                           sampled(0, 360, 90, [](double at) { return 100 * shareAt(at); }),
                           {.ink = Role::Reflected}});
    plot.dots.push_back({{angle, 100 * share}, Role::Reflected});
    plot.follow("angle", values);
    return {
        .panels = {{beam.diagram, 1.7}, {plot}},
        .readouts = {fraction("transmitted", tr("Passed by the second"), share, Role::Reflected),
                     measured("afterFirst", tr("After the first"),
                              lamp * passedBy(std::span(sheets).first(1)), decimals, tr("W/m²"),
                              Role::Glass),
                     measured("afterSecond", tr("After the second"), lamp * passedBy(sheets),
                              decimals, tr("W/m²"), Role::S)},
        .description =
            share < 1e-12 ? tr("The polarisers are crossed, and no light gets through.")
                          : tr("At %1, the second polariser passes %2 of the light from the first.")
                                .arg(inDegrees(radians(angle), 0), percent(share)),
        .equation = {uR"(\frac{I}{I_0} = \cos^2 \s{θ} = \cos^2 \s{%1°} = \reflected{%2})"_s.arg(
            number(angle, 0), number(share, 3))},
        .bench = benchWith(sheets)};
}

const Listed listed([] {
    return Figure{u"malus"_s,
                  19,
                  tr("Two polarisers"),
                  tr("Turn the second polariser"),
                  {slider("angle", tr("Angle between them"), 0, 360, 1, 30, u"°"_s),
                   periodsSlider(),
                   slider("intensity", tr("The lamp's intensity"), 10, 200, 5, 100, tr("W/m²"))
                       .typedWithin(0.001, 1e6),
                   toggle("afterFirstGiven", tr("That is the intensity after the first"), false)},
                  show};
});

} // namespace fanlight::chapters::malus_figure
