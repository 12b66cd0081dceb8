#include "chapters/content.h"
#include "model/drawing/protractor.h"
#include "model/figure/practical.h"

namespace fanlight::chapters::measure_grating_figure {

/// In nanometres: 200 lines in a millimetre.
constexpr double spacing = 5000;

Practical practical() {
    return {.setting = stepper("order", tr("Order, n"), 1, 6, 1),
            .measurement = slider("arm", tr("Arm, θ"), 1, 60, 0.1, 15, u"°"_s),
            .columns = {{{tr("Order"), 0}, {tr("θ (°)"), 1}, {tr("d sin θ (nm)"), 0}, {}}},
            .plotted =
                [](Vec2 reading) {
                    return Vec2{reading.x, spacing * directionAt(radians(reading.y)).y};
                },
            .x = {tr("Order, n"), 0, 6.5, {}, 1},
            .y = {tr("d sin θ (nm)"), 0, 4500, {}, 1000},
            .gradient = {"fitted", "truth", tr("Best gradient"), tr("True wavelength"), 0, u"nm"_s},
            .reveal = tr("Reveal the wavelength")};
}

FigureOutput show(const Values& values) {
    const double wavelength = pupilsUnknown(values, 430, 680);
    const int wanted = values.whole("order");
    const Radians arm = radians(values["arm"]);
    // The table is nudged between readings, which turns every beam a little.
    const Radians nudge = radians(practical().scatter(values, 0.15));
    const auto angleOfOrder = [&](int order) {
        return angleWithSine(order * wavelength / spacing) + nudge;
    };

    Diagram table{.view = {{-0.42, -0.35}, {1.3, 1.15}}, .needsDark = true, .fact = Fact::Given};
    drawProtractor(table, {}, 1, 0, 1 / 280.0);
    table.arc({}, 0.4, 0, arm, filled(Role::Accent, 0.15));
    const Rgb colour = hueOf(wavelength);
    table.fact = Fact::Traced;
    for (int order = -6; order <= 6; ++order)
        table.line({}, directionAt(angleOfOrder(order)) * 1.3,
                   {.ink = colour,
                    .width = order == 0 ? 3.0 : 2.0,
                    .opacity = order == 0 || order == wanted ? 1 : 0.45});
    table.fact = Fact::Given;
    drawRay(table, {{-0.22, 0}, {}}, {.ink = colour, .width = 3}, Fact::Incident);
    drawLamp(table, {-0.22, 0}, 0, 0.06);
    table.line({0, -0.12}, {0, 0.12}, {.ink = Role::Glass, .width = 4});
    table.givenLabel({0, 0.12}, tr("grating"), Role::Glass, {-0.5, 1});
    table.line({}, directionAt(arm) * 1.14, {.ink = Role::Accent, .width = 1.3, .dashed = true});
    table.aimHandle({}, arm, 1.14, "arm");

    const double miss = degrees(arm - angleOfOrder(wanted));
    const QString advice = practical().isLinedUp(values, degrees(angleOfOrder(wanted)))
                               ? tr("At %1 the arm lies on order %L2. Record it.")
                           : miss < 0 ? tr("At %1 the arm is short of order %L2.")
                                      : tr("At %1 the arm is past order %L2.");
    return practical().show(values, table, {wavelength, 0}, advice.arg(inDegrees(arm)).arg(wanted));
}

const Listed listed([] {
    return asPractical<practical>({u"measure-grating"_s,
                                   18,
                                   tr("Measure a wavelength with a grating"),
                                   tr("Pick an order, and lay the arm along it"),
                                   {},
                                   show});
});

} // namespace fanlight::chapters::measure_grating_figure
