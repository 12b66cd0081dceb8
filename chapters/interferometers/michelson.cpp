#include "chapters/interferometers/two_arms.h"

namespace fanlight::chapters::michelson_figure {

using two_arms::arm;
using two_arms::drawGlowingBeam;

constexpr double furthest = 1500;
/// The mirror's movement is drawn far larger than it is.
constexpr double drawnNanometre = 24 / furthest;
constexpr double laser = -85;

/// The two waves as they reach the screen, with the second this many wavelengths behind.
void drawWaves(Diagram& diagram, double behind, bool isBlocked) {
    constexpr double left = 30;
    constexpr double wave = 32;
    const auto lane = [&](double y, Role role, double height, double shift) {
        diagram.path(sampled(left, left + 2.5 * wave, 100,
                             [&](double x) {
                                 return y + height * std::cos(2 * pi * ((x - left) / wave - shift));
                             }),
                     {.ink = role, .width = 2.5});
    };
    lane(-50, Role::Reflected, isBlocked ? 0 : 6, 0);
    lane(-66, Role::Refracted, 6, behind);
    diagram.line({left + wave, -41}, {left + wave, -75},
                 {.ink = Role::Muted, .width = 1, .dashed = true});
    diagram.label({left + 1.25 * wave, -41}, tr("at the screen"), Role::Muted, {0, 1},
                  Fact::Traced);
}

Diagram draw(const Values& values, double output, double returned) {
    const Rgb colour = hueOf(values["wavelength"]);
    const bool isBlocked = values.isOn("blocked");
    const double mirror = arm + drawnNanometre * std::clamp(values["shift"], -furthest, furthest);
    const double top = isBlocked ? 40 : arm;
    Diagram diagram{.view = {{-112, -84}, {118, 88}}, .needsDark = true, .fact = Fact::Incident};
    drawGlowingBeam(diagram, {{laser, 0}, {}}, colour, 1);
    diagram.fact = Fact::Given;
    drawGlowingBeam(diagram, {{0, top}, {}, {mirror, 0}}, colour, 0.6);
    const auto drawArrows = [&](Vec2 along, Role role, bool returns) {
        const Vec2 aside = leftOf(along) * 6;
        diagram.line(along * 18 + aside, along * 36 + aside, {.ink = role, .arrow = true});
        if (returns)
            diagram.line(along * 36 - aside, along * 18 - aside, {.ink = role, .arrow = true});
    };
    drawArrows({0, 1}, Role::Reflected, !isBlocked);
    drawArrows({1, 0}, Role::Refracted, true);

    diagram.fact = Fact::Traced;
    drawGlowingBeam(diagram, {{}, {0, -arm}}, colour, output);
    drawGlow(diagram, {{0, -arm}, 20}, colour, std::clamp(output, 0.0, 1.0));
    diagram.line(
        {-25, -8}, {-65, -8},
        {.ink = colour, .width = 3, .opacity = std::clamp(returned, 0.0, 1.0), .arrow = true});
    drawWaves(diagram, 2 * values["shift"] / values["wavelength"], isBlocked);

    diagram.fact = Fact::Given;
    drawLamp(diagram, {laser, 0}, 0, 8);
    two_arms::drawSplitter(diagram, {});
    drawMirror(diagram, {{16, arm}, {-16, arm}});
    diagram.line({arm, -16}, {arm, 16}, {.ink = Role::Muted, .width = 1, .dashed = true});
    drawMirror(diagram, {{mirror, -16}, {mirror, 16}});
    diagram.line({-18, -arm}, {18, -arm}, {.width = 3});
    if (isBlocked)
        diagram.line({-12, top}, {12, top}, {.ink = Role::Wall, .width = 6});
    diagram.givenLabel({-18, arm}, tr("fixed mirror"), Role::Muted, {-1, 0});
    diagram.givenLabel({arm + 12, 18}, tr("moving mirror"), Role::Muted, {0, 1});
    diagram.givenLabel({-12, 8}, tr("beam splitter"), Role::Muted, {-1, 1});
    diagram.givenLabel({-20, -arm}, tr("screen"), Role::Muted, {-1, 0});
    diagram.slideHandle({mirror + 10, 0}, {1 / drawnNanometre, 0}, "shift", values);
    return diagram;
}

/// The curve is the sum of two waves. The dot on it is what the tracer finds.
Plot plotOf(const Values& values, double output) {
    const double wavelength = values["wavelength"];
    const double shift = values["shift"];
    const double span = wavelength >= 400 && wavelength <= 700 ? furthest : 2.5 * wavelength;
    const double from = shift >= 0 && shift <= span ? 0 : shift - span / 2;
    Plot plot{.x = {tr("Movement of the mirror (nm)"),
                    from,
                    from + span,
                    {},
                    span == furthest ? 500.0 : 0.0},
              .y = {tr("At the screen"), 0, 105, u"%"_s, 25}};
    plot.series.push_back(
        {{},
         sampled(from, from + span, 240,
                 [&, isBlocked = values.isOn("blocked")](double at) {
                     return isBlocked ? 25 : 100 * std::pow(std::cos(2 * pi * at / wavelength), 2);
                 }),
         {.ink = hueOf(wavelength), .width = 2.5, .fill = 0.15}});
    plot.dots.push_back({{shift, 100 * output}, Role::Text});
    plot.follow("shift", values);
    return plot;
}

FigureOutput show(const Values& values) {
    const double wavelength = values["wavelength"];
    const double shift = values["shift"];
    const bool isBlocked = values.isOn("blocked");
    // The lab has no microwaves, but only the shift in wavelengths matters.
    const double scale = wavelength > scene::wavelengthRange.max ? 600 / wavelength : 1;
    scene::Laser source = laserAt({laser, 0}, 0, scale * wavelength);
    source.light.coherence = scene::maxCoordinate;
    scene::Document bench = two_arms::michelsonBench(source, scale * shift);
    if (isBlocked)
        bench.parts.emplace_back(two_arms::cardOn({{-12, 40}, {12, 40}}));
    const std::vector<WaveDetection> found =
        two_arms::readLight(bench, {{{10, -50}, {-10, -50}}, {{-50, -10}, {-50, 10}}});
    const double output = std::clamp(found[0].found.power, 0.0, 1.0);
    const double returned = std::clamp(found[1].found.power, 0.0, 1.0);
    const double waves = 2 * std::abs(shift) / wavelength;
    const auto share = [](const char* id, const QString& label, double value) {
        Readout readout = fraction(id, label, value);
        readout.shown = withUnit(number(100 * value, 0), u"%"_s);
        return readout;
    };
    return {
        .panels = {{draw(values, output, returned), 1.6}, {plotOf(values, output)}},
        .readouts = {share("output", tr("At the screen"), output),
                     share("returned", tr("Back toward the laser"), returned),
                     measured("waves", tr("Path difference, in wavelengths"), waves, 2)},
        .description = isBlocked ? tr("With one arm blocked, %1% of the light reaches the screen, "
                                      "wherever the mirror is.")
                                       .arg(number(100 * output, 0))
                                 : tr("The paths differ by %1 wavelengths, and %2% of the light "
                                      "reaches the screen.")
                                       .arg(number(waves, 2), number(100 * output, 0)),
        .equation = {uR"(N = \frac{2 d}{λ} = \frac{2 × %1 \text{ nm}}{%2 \text{ nm}} = %3)"_s.arg(
            number(std::abs(shift), 0), number(wavelength, 0), number(waves, 2))},
        .bench = scale == 1 ? std::optional(bench) : std::nullopt};
}

const Listed listed([] {
    Parameter shift = slider("shift", tr("Movement of the mirror, d"), 0, furthest, 1, 0, u"nm"_s)
                          .typedWithin(-1e7, 1e9);
    shift.playSeconds = 12;
    return Figure{
        u"michelson"_s,
        25,
        tr("Michelson's interferometer"),
        tr("Drag the mirror on the right"),
        {shift,
         slider("wavelength", tr("Wavelength, λ"), 400, 700, 1, 600, u"nm"_s).typedWithin(100, 1e8),
         toggle("blocked", tr("Block one arm"), false)},
        show};
});

} // namespace fanlight::chapters::michelson_figure
