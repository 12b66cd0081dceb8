#include "chapters/sources/laser_parts.h"

namespace fanlight::chapters::atom_and_photon_figure {

using laser_parts::laserWavelength;
using photon_marks::drawPhoton;

constexpr double greenWavelength = 530;
constexpr double levelHeight = 0.8;
/// How far a photon travels in the whole of the time.
constexpr double journey = 10;

void drawTravelling(Diagram& diagram, Vec2 middle, Vec2 direction, double wavelength) {
    const Rgb colour = hueOf(wavelength);
    drawPhoton(diagram, {middle - direction * 1.2, middle + direction * 1.2}, wavelength / 1100,
               0.36, {.ink = colour, .width = 2.4});
    const Vec2 tip = middle + direction * 1.55;
    const Vec2 wing = leftOf(direction) * 0.14;
    diagram.path({tip, tip - direction * 0.35 + wing, tip - direction * 0.35 - wing},
                 filled(colour));
}

FigureOutput show(const Values& values) {
    const bool startsExcited = values.isOn("excited");
    const int arriving = values.whole("photon");
    const bool fits = arriving == 1;
    const double time = values["time"];
    // An excited atom that is left alone picks its own moment and its own direction.
    Random random(static_cast<std::uint64_t>(values.whole("again")) + 3);
    const Radians heading = 0.45 + 2.4 * values["again"];
    const double moment = fits ? 0.5 : random.between(0.45, 0.7);
    const bool changes = fits || startsExcited;
    const bool hasChanged = changes && time >= moment;

    Diagram diagram{.view = {{-6.8, -4.2}, {6.8, 4.2}}, .needsDark = true, .fact = Fact::Given};
    const bool isExcited = startsExcited != hasChanged;
    diagram.outline(Circle{{}, 1.7},
                    {.ink = isExcited ? Role::Accent : Role::Muted, .width = 1.5, .fill = 0.12});
    for (const double y : {-levelHeight, levelHeight})
        diagram.line({-1.1, y}, {1.1, y}, {.ink = Role::Text, .width = 2});
    diagram.label({0, -1.75}, isExcited ? tr("excited state") : tr("ground state"),
                  isExcited ? Role::Accent : Role::Muted, {0, -1}, Fact::Traced);
    diagram.fact = Fact::Traced;
    const double from = startsExcited ? levelHeight : -levelHeight;
    const double jumped = changes ? std::clamp((time - moment) / 0.08 + 0.5, 0.0, 1.0) : 0;
    if (jumped == 1)
        diagram.line({0, from}, {0, -0.68 * from},
                     {.ink = Role::Refracted, .width = 1.5, .arrow = true});
    diagram.outline(Circle{{0, mix(from, -from, jumped)}, 0.22}, filled(Role::Refracted));

    const Vec2 passing{journey * (time - 0.5), 0};
    if (fits && hasChanged && startsExcited) {
        const Vec2 apart{0, std::min(0.45, 3 * (time - moment))};
        drawTravelling(diagram, passing + apart, {1, 0}, laserWavelength);
        drawTravelling(diagram, passing - apart, {1, 0}, laserWavelength);
    } else if (arriving > 0 && !(fits && hasChanged)) {
        drawTravelling(diagram, passing, {1, 0}, fits ? laserWavelength : greenWavelength);
    }
    if (!fits && hasChanged) {
        const Vec2 direction = directionAt(heading);
        // It slows in the picture if it would otherwise leave by the top or the bottom.
        const double furthest = std::min(4.8, 2.7 / std::max(0.1, std::abs(direction.y)));
        drawTravelling(diagram, direction * (furthest * (time - moment) / (1 - moment)), direction,
                       laserWavelength);
    }

    const int photons = (arriving > 0 ? 1 : 0) + (!hasChanged ? 0 : startsExcited ? 1 : -1);
    const QString sentence =
        !changes ? (arriving > 0 ? tr("The green photon does not fit the gap, so it passes by.")
                                 : tr("The atom stays in its ground state."))
        : !hasChanged    ? (startsExcited ? tr("The atom is waiting in its excited state.")
                                          : tr("The atom is waiting in its ground state."))
        : !startsExcited ? tr("The atom has absorbed the photon, and is now excited.")
        : fits           ? tr("The photon has made the atom give out a copy. The two are in phase.")
                         : tr("The atom has given out a photon by itself, in a random direction.");
    return {{{diagram}}, {measured("photons", tr("Photons"), photons, 0)}, sentence};
}

const Listed listed([] {
    Parameter time = slider("time", tr("Time"), 0, 1, 0.005, 0);
    time.playSeconds = 4;
    Parameter again = stepper("again", tr("Try another atom"), 0, 11, 0);
    again.control = Control::Next;
    return Figure{
        u"atom-and-photon"_s,
        24,
        tr("One atom and one photon"),
        tr("Press play"),
        {time, toggle("excited", tr("The atom starts excited"), true),
         choice("photon", tr("Photon that arrives"), {tr("None"), tr("Red"), tr("Green")}, 1),
         again},
        show};
});

} // namespace fanlight::chapters::atom_and_photon_figure
