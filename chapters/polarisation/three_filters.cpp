#include "chapters/polarisation/beam_in_depth.h"

namespace fanlight::chapters::three_filters_figure {

std::vector<Sheet> sheetsWith(std::optional<double> middle) {
    std::vector<Sheet> sheets{{-3, 0, Role::Glass, tr("vertical")},
                              {2.1, pi / 2, Role::Glass, tr("horizontal")}};
    if (middle)
        sheets.insert(sheets.begin() + 1, {-0.45, radians(*middle), Role::S, tr("third")});
    return sheets;
}

FigureOutput show(const Values& values) {
    const double angle = values["angle"];
    const bool isIn = values.isOn("third");
    const std::vector<Sheet> sheets = sheetsWith(isIn ? std::optional(angle) : std::nullopt);
    BeamInDepth beam = beamThrough(sheets, values["time"]);
    if (isIn)
        beam.addHandle(sheets[1].at, "angle", values, 90);

    const double share = passedBy(sheets);
    return {.panels = {{beam.diagram}},
            .readouts = {fraction("transmitted", tr("The lamp's light that gets through"), share,
                                  Role::Reflected)},
            .description = !isIn ? tr("The two polarisers are crossed, and no light gets through.")
                           : share < 1e-12 ? tr("The third is crossed with one of its neighbours, "
                                                "so still no light gets through.")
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
                  {angle, periodsSlider(), toggle("third", tr("Put in a third"), true)},
                  show};
});

} // namespace fanlight::chapters::three_filters_figure
