#include "chapters/waves/amounts.h"

namespace fanlight::chapters::wave_phase_figure {

using namespace wave_amounts;

constexpr double course = 8;
constexpr double height = 0.7;
constexpr double firstRow = 1.15;
constexpr double secondRow = -1.15;
constexpr double dialX = -1.15;

/// The wave travels to the right, and has a crest at `crest`.
struct Row {
    double y = 0;
    double crest = 0;
    double wavelength = 1;
    Role role = Role::Text;

    /// The height of a dial's arrow is the displacement at the left end of the wave.
    [[nodiscard]] Radians dialAngle() const { return pi / 2 + 2 * pi * crest / wavelength; }
};

void drawRow(Diagram& diagram, const Row& row, const QString& name, bool hasDial) {
    diagram.line({0, row.y}, {course, row.y}, {.ink = Role::Muted, .width = 1});
    const auto heightAt = [&](double x) {
        return row.y + height * std::cos(2 * pi * (row.crest - x) / row.wavelength);
    };
    diagram.path(sampled(0, course, 240, heightAt), {.ink = row.role, .width = 2.5});
    diagram.outline(Circle{{row.crest, row.y + height}, 0.08}, filled(row.role));
    diagram.givenLabel({course, row.y}, name, row.role, {1, 0});
    if (!hasDial)
        return;
    const Vec2 centre{dialX, row.y};
    const Vec2 tip = centre + directionAt(row.dialAngle()) * height;
    diagram.outline(Circle{centre, height}, {.ink = Role::Muted, .width = 1});
    diagram.line(tip, {0, tip.y}, {.ink = row.role, .width = 1, .dashed = true});
    diagram.line(centre, tip, {.ink = row.role, .width = 2.5});
    diagram.outline(Circle{tip, 0.08}, filled(row.role));
}

FigureOutput show(const Values& values) {
    const double wavelength = values["wavelength"];
    const double waves = values["shift"] / wavelength;
    const double spare = waves - std::floor(waves);
    const bool hasDials = values.isOn("dials");
    const double nanometresPerUnit = isOutside(wavelength, 400, 700) ? wavelength / 2 : 300;
    const double drawnWavelength = wavelength / nanometresPerUnit;
    // Whole wavelengths change nothing in the picture, so they are left out if they do not fit.
    const bool fits = waves * drawnWavelength <= 4.001;
    const Row first{firstRow, 5 + drawnWavelength * values["time"], drawnWavelength,
                    Role::Reflected};
    const Row second{secondRow, first.crest - drawnWavelength * (fits ? waves : spare),
                     drawnWavelength, Role::Refracted};

    Diagram diagram{.view = {{hasDials ? -2.05 : -0.3, -2.2}, {course + 0.7, 2.4}},
                    .fact = Fact::Given};
    drawRow(diagram, first, tr("A"), hasDials);
    drawRow(diagram, second, tr("B"), hasDials);
    diagram.line({0.3, 2.2}, {1.5, 2.2}, {.ink = Role::Muted, .width = 1.5, .arrow = true});
    diagram.line({first.crest, firstRow + height}, {first.crest, secondRow - height},
                 {.ink = Role::Muted, .width = 1, .dashed = true});
    if (waves > 0)
        drawDistance(diagram, {{second.crest, -0.15}, {first.crest, -0.15}},
                     fits ? tr("shift") : tr("shift, without whole wavelengths"), Role::Accent,
                     {0, 1}, Fact::Given);
    diagram.slideHandle({second.crest, secondRow + height}, {-nanometresPerUnit, 0}, "shift",
                        values);
    diagram.fact = Fact::Traced;
    if (hasDials) {
        diagram.arc({dialX, secondRow}, 0.6 * height, first.dialAngle(),
                    first.dialAngle() - 2 * pi * spare, filled(Role::Accent, 0.45));
        diagram.line({dialX, secondRow},
                     Vec2{dialX, secondRow} + directionAt(first.dialAngle()) * height,
                     {.ink = first.role, .width = 1.3, .dashed = true});
    }

    const double fromInPhase = std::min(spare, 1 - spare);
    return {
        {{diagram}},
        {measured("waves", tr("Shift, in wavelengths"), waves, 2, {}, Role::Accent),
         measured("degrees", tr("Phase difference"), 360 * waves, 0, u"°"_s, Role::Accent),
         measured("radians", tr("In radians"), 2 * pi * waves, 2, tr("rad"))},
        (fromInPhase < 1e-4 ? tr("B is %1 wavelengths behind A. Crests line up with crests, so "
                                 "the waves are in phase.")
         : fromInPhase > 0.5 - 1e-4
             ? tr("B is %1 wavelengths behind A. Crests line up with troughs, so the waves "
                  "are in antiphase.")
             : tr("B is %1 wavelengths behind A, so the waves are partly out of step."))
            .arg(number(waves, 2)),
        {uR"(\accent{φ} = 2 π × \frac{x}{λ} = 2 π × \frac{\text{%1 nm}}{\text{%2 nm}} = \accent{\text{%3 rad}})"_s
             .arg(inThreeFigures(values["shift"]), inThreeFigures(wavelength),
                  number(2 * pi * waves, 2))}};
}

const Listed listed([] {
    Parameter time = slider("time", tr("Time, in periods"), 0, 1, 0.005, 0);
    time.playSeconds = 6;
    return Figure{
        u"wave-phase"_s,
        16,
        tr("In step and out of step"),
        tr("Drag the lower wave"),
        {slider("shift", tr("Shift"), 0, 1200, 10, 150, u"nm"_s).typedWithin(0, 1e11),
         slider("wavelength", tr("Wavelength"), 400, 700, 10, 600, u"nm"_s).typedWithin(1, 1e11),
         time, toggle("dials", tr("Dials"), false)},
        show};
});

} // namespace fanlight::chapters::wave_phase_figure
