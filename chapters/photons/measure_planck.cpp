#include "chapters/photons/photocell.h"
#include "model/figure/practical.h"
#include "optics/photons.h"

namespace fanlight::chapters::measure_planck_figure {

constexpr double highestVoltage = 3.2;
/// The graph's frequencies are in units of this many hertz, and h is in units of 10⁻³⁴ J s.
constexpr double frequencyUnit = 1e14;
constexpr double planckUnit = 1e-34;

Practical practical() {
    return {.setting = slider("wavelength", tr("Wavelength"), 250, 400, 10, 300, u"nm"_s),
            .measurement = slider("voltage", tr("Voltage"), 0.02, highestVoltage, 0.02, 1, u"V"_s),
            .columns = {{{tr("λ (nm)"), 0}, {tr("Voltage (V)"), 2}, {}, {tr("f (10¹⁴ Hz)"), 2}}},
            .plotted =
                [](Vec2 reading) {
                    return Vec2{speedOfLight * 1e9 / reading.x / frequencyUnit, reading.y};
                },
            .x = {tr("Frequency (10¹⁴ Hz)"), 0, 13, {}, 4},
            .y = {tr("Greatest energy (eV)"), -3.2, 3.3, {}, 1},
            .gradient = {"fitted", "truth", tr("Best h"), tr("True h"), 2, tr("× 10⁻³⁴ J s"),
                         elementaryCharge / frequencyUnit / planckUnit, tr("Your h")},
            .intercept = Practical::Result{"fittedWork", "trueWork", tr("Best work function"),
                                           tr("True work function"), 2, tr("eV"), -1,
                                           tr("Your work function")},
            .reveal = tr("Reveal the answers")};
}

FigureOutput show(const Values& values) {
    const double workFunction = pupilsUnknown(values, 200, 280) / 100.0;
    // The meter's zero drifts, which looks just like a change in the metal.
    const Photocell cell{values["wavelength"], workFunction + practical().scatter(values, 0.03), 3,
                         values["voltage"]};
    Diagram diagram = cell.draw(0.2);
    const Box& strip = Photocell::strip;
    const double perUnit = highestVoltage / strip.size().x;
    const Vec2 knob{strip.min.x + cell.voltage / perUnit, strip.centre().y};
    diagram.line({strip.min.x, knob.y}, {strip.max.x, knob.y},
                 {.ink = Role::Muted, .width = 1, .dashed = true});
    diagram.line({strip.min.x, knob.y}, knob, {.ink = Role::S, .width = 4});
    diagram.slideHandle(knob, {perUnit, 0}, "voltage", values);

    const double miss =
        cell.voltage - stoppingVoltage(cell.wavelength, cell.workFunction).value_or(0);
    const QString advice = practical().isLinedUp(values, cell.voltage - miss)
                               ? tr("At %1 V the current is just stopping. Record it.")
                           : miss < 0
                               ? tr("At %1 V some electrons still get across.")
                               : tr("At %1 V there is more voltage than it takes to stop them.");
    return practical().show(values, diagram, {planckConstant / planckUnit, workFunction},
                            advice.arg(number(cell.voltage, 2)));
}

const Listed listed([] {
    return asPractical<practical>({u"measure-planck"_s,
                                   20,
                                   tr("Measure the Planck constant"),
                                   tr("Raise the voltage until the current just stops"),
                                   {},
                                   show});
});

} // namespace fanlight::chapters::measure_planck_figure
