#include "chapters/polarisation/beam_in_depth.h"

namespace fanlight::chapters::polarised_wave_figure {

FigureOutput show(const Values& values) {
    const double angle = values["angle"];
    const Vec2 field = BeamInDepth::fieldAt(radians(angle));
    BeamInDepth beam(values["time"]);
    beam.addSheet(-4, radians(angle), Role::Glass, {});
    beam.diagram.labels.clear();
    if (values.isOn("parts")) {
        beam.addWave(-4, 4.5, Role::S, {0, field.y});
        beam.addWave(-4, 4.5, Role::P, {field.x, 0});
    }
    beam.addWave(-4, 4.5, Role::Reflected, field);
    beam.diagram.fact = Fact::Given;
    beam.diagram.line({1, -1.6}, {2.6, -1.6}, {.ink = Role::Muted, .width = 1.5, .arrow = true});
    beam.diagram.givenLabel({1.8, -1.7}, tr("the way it travels"), Role::Muted, {0, -1});
    beam.addHandle(-4, "angle", values, 0);
    return {{{beam.diagram}},
            {measured("vertical", tr("Vertical part"), std::abs(field.y), 2, {}, Role::S),
             measured("horizontal", tr("Horizontal part"), std::abs(field.x), 2, {}, Role::P)},
            angle == 0 ? tr("The field waves up and down. The light is vertically polarised.")
            : std::abs(angle) == 90
                ? tr("The field waves from side to side. The light is horizontally polarised.")
                : tr("The field waves at %1 to the vertical, and always across the way that the "
                     "light travels.")
                      .arg(inDegrees(radians(std::abs(angle)), 0))};
}

const Listed listed([] {
    return Figure{u"polarised-wave"_s,
                  19,
                  tr("Which way it waves"),
                  tr("Drag round the rim"),
                  {slider("angle", tr("Angle from the vertical"), -90, 90, 1, 20, u"°"_s),
                   periodsSlider(), toggle("parts", tr("Split it in two"), false)},
                  show};
});

} // namespace fanlight::chapters::polarised_wave_figure
