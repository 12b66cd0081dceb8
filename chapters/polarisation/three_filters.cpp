#include "chapters/polarisation/beam_in_depth.h"

namespace fanlight::chapters::three_filters_figure {

std::vector<Sheet> sheetsWith(std::optional<double> middle, double last) {
    std::vector<Sheet> sheets{
        {-3, 0, Role::Glass, tr("vertical")},
        {2.1, radians(last), Role::Glass, last == 90 ? tr("horizontal") : tr("last")}};
    if (middle)
        sheets.insert(sheets.begin() + 1, {-0.45, radians(*middle), Role::S, tr("third")});
    return sheets;
}

FigureOutput show(const Values& values) {
    const double angle = values["angle"];
    const bool isIn = values.isOn("third");
    const std::vector<Sheet> sheets =
        sheetsWith(isIn ? std::optional(angle) : std::nullopt, values["last"]);
    BeamInDepth beam = beamThrough(sheets, values["time"]);
    if (isIn)
        beam.addHandle(sheets[1].at, "angle", values, 90);

    const double share = passedBy(sheets);
    return {.panels = {{beam.diagram}},
            .readouts = {fraction("transmitted", tr("The lamp's light that gets through"), share,
                                  Role::Reflected)},
            .description =
                !isIn && share < 1e-12
                    ? tr("The two polarisers are crossed, and no light gets through.")
                : !isIn ? tr("With only two polarisers, %1 of the lamp's light gets through.")
                              .arg(percent(share))
                : share < 1e-12 ? tr("The third is crossed with one of its neighbours, "
                                     "so no light gets through.")
                                : tr("With a third polariser at %1 between the two, %2 "
                                     "of the lamp's light gets through.")
                                      .arg(inDegrees(radians(angle), 0), percent(share)),
            .bench = benchWith(sheets)};
}

const Listed listed([] {
    Parameter angle = slider("angle", tr("Angle of the third"), 0, 180, 1, 45, u"°"_s);
    angle.needs = u"third"_s;
    return Figure{u"three-filters"_s,
                  19,
                  tr("A third polariser"),
                  tr("Put it in, and turn it"),
                  {angle, periodsSlider(), toggle("third", tr("Put in a third"), true),
                   slider("last", tr("Angle of the last"), 0, 180, 1, 90, u"°"_s)},
                  show};
});

} // namespace fanlight::chapters::three_filters_figure
