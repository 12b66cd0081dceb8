#include "chapters/content.h"
#include "model/drawing/protractor.h"
#include "model/figure/practical.h"
#include "optics/refraction.h"

namespace fanlight::chapters::measure_index_figure {

Practical practical() {
    return {
        .setting = slider("angle", tr("Lamp, i"), 1, 85, 1, 40, u"°"_s),
        .measurement = slider("arm", tr("Arm, r"), 0.5, 60, 0.5, 10, u"°"_s),
        .columns = {{{tr("i (°)"), 0}, {tr("r (°)"), 1}, {u"sin i"_s, 3}, {u"sin r"_s, 3}}},
        .plotted =
            [](Vec2 reading) {
                return Vec2{directionAt(radians(reading.y)).y, directionAt(radians(reading.x)).y};
            },
        .x = {u"sin r"_s, 0, 0.9, {}, 0.2},
        .y = {u"sin i"_s, 0, 1.04, {}, 0.2},
        .gradient = {"fittedIndex", "trueIndex", tr("Best gradient"), tr("True index"), 3},
        .reveal = tr("Reveal the index"),
        .letters = {u'i', u'r'}};
}

Diagram bench(const Values& values, Radians refracted) {
    Diagram diagram{.view = Box{}.grown(1.3), .fact = Fact::Given};
    const Radians source = pi / 2 + radians(values["angle"]);
    const Radians arm = radians(values["arm"]) - pi / 2;
    diagram.outline(Outline{{{-0.62, 0}, {0.62, 0}}, {1, 0}},
                    {.ink = Role::Glass, .width = 1.5, .fill = 0.18});
    drawProtractor(diagram, {}, 1, pi / 2, 1 / 180.0);
    diagram.arc({}, 0.45, -pi / 2, arm, {.ink = Role::Accent, .width = 0, .fill = 0.2});
    diagram.fact = Fact::Incident;
    diagram.line(directionAt(source), {}, {.ink = Role::Red, .width = 2.5, .arrow = true});
    diagram.fact = Fact::Traced;
    diagram.line({}, directionAt(refracted - pi / 2) * 1.3, {.ink = Role::Red, .width = 2.5});
    diagram.fact = Fact::Given;
    diagram.line({}, directionAt(arm) * 1.12, {.ink = Role::Accent, .width = 1.3, .dashed = true});
    drawLamp(diagram, directionAt(source) * 0.98, source + pi, 0.08);
    diagram.givenLabel(directionAt(source) * 0.5,
                       u"i = "_s + inDegrees(radians(values["angle"]), 0), Role::Red, {1, 1});
    diagram.givenLabel({-0.04, -0.36}, u"r = "_s + inDegrees(radians(values["arm"])), Role::Accent,
                       {-1, 0});
    diagram.aimHandle({}, source, 1.14, "angle", pi / 2);
    diagram.aimHandle({}, arm, 1.12, "arm", -pi / 2);
    return diagram;
}

FigureOutput show(const Values& values) {
    const double index = pupilsUnknown(values, 130, 195) / 100.0;
    const Radians refracted = refractedAngle(radians(values["angle"]), 1, index).value_or(0);
    const double miss = values["arm"] - degrees(refracted);
    const QString advice = practical().isLinedUp(values, degrees(refracted))
                               ? tr("The arm lies on the ray, at %1. Record it.")
                           : miss < 0 ? tr("At %1 the arm is short of the ray.")
                                      : tr("At %1 the arm is past the ray.");
    return practical().show(values, bench(values, refracted), {index, 0},
                            advice.arg(inDegrees(radians(values["arm"]))));
}

const Listed listed([] {
    return asPractical<practical>({u"measure-index"_s,
                                   2,
                                   tr("Measure a mystery block"),
                                   tr("Drag the lamp, then lay the arm along the ray"),
                                   {},
                                   show});
});

} // namespace fanlight::chapters::measure_index_figure
