#include "chapters/content.h"
#include "model/text/standard_form.h"
#include "optics/photons.h"

namespace fanlight::chapters::hydrogen_figure {

/// The diagram's y is the energy in electronvolts.
constexpr int highest = 7;
constexpr int highestTyped = 30;
constexpr Box strip{{13, -9}, {26, -6}};

double wavelengthBetween(int one, int other) {
    return wavelengthOfPhoton(std::abs(hydrogenLevel(one) - hydrogenLevel(other)));
}

void drawVisibleLines(Diagram& diagram, std::optional<double> lit) {
    const auto placeOf = [](double wavelength) {
        return mix(strip.min.x, strip.max.x, (wavelength - 380) / 320);
    };
    diagram.spectrum(strip, 380, 700, [](double at) { return swatchOf(at) * 0.015; });
    for (int level = 3; level <= highest; ++level) {
        const double line = wavelengthBetween(level, 2);
        diagram.line({placeOf(line), strip.min.y}, {placeOf(line), strip.max.y},
                     {.ink = hueOf(line),
                      .width = line == lit ? 5.0 : 2.0,
                      .opacity = line == lit ? 1 : 0.55});
    }
    diagram.givenLabel({strip.centre().x, strip.min.y}, tr("hydrogen's visible lines"), Role::Muted,
                       {0, -1});
}

FigureOutput show(const Values& values) {
    const int from = values.whole("from");
    const int to = values.whole("to");
    const double energy = std::abs(hydrogenLevel(from) - hydrogenLevel(to));
    const std::optional wavelength =
        from != to ? std::optional(wavelengthBetween(from, to)) : std::nullopt;

    Diagram diagram{.view = {{-6.5, -14.6}, {27, 1.2}}, .needsDark = true, .fact = Fact::Given};
    for (int level = 1; level <= std::max({highest, from, to}); ++level) {
        const double y = hydrogenLevel(level);
        const bool isUsed = level == from || level == to;
        diagram.line({0, y}, {10, y},
                     {.ink = isUsed ? Role::Text : Role::Muted, .width = isUsed ? 2.0 : 1.0});
        if (isUsed || level == 1)
            diagram.label({0, y}, tr("level %L1: %2 eV").arg(level).arg(number(y, 2)), Role::Text,
                          {-1, 0});
    }
    if (wavelength) {
        diagram.line({6, hydrogenLevel(from)}, {6, hydrogenLevel(to)},
                     {.ink = Role::Refracted, .width = 2.5, .arrow = true});
        const double middle = (hydrogenLevel(from) + hydrogenLevel(to)) / 2;
        diagram.fact = Fact::Traced;
        diagram.path(sampled(11, 21, 240,
                             [&](double x) {
                                 return std::min(middle, -1.0) * (middle < -5 ? 0.4 : 1) +
                                        0.8 * std::exp(-std::pow((x - 16) / 2.6, 2)) *
                                            directionAt(x * 3600 / std::max(*wavelength, 180.0)).y;
                             }),
                     {.ink = hueOf(*wavelength), .width = 2});
    }
    drawVisibleLines(diagram, wavelength);
    diagram.handles.push_back(
        {{2.5, hydrogenLevel(from)}, [](Vec2 place, Values& changed) {
             changed.snap("from", std::sqrt(hydrogenLevel(1) / std::min(place.y, -0.01)));
         }});

    const QString kind = wavelength < shortestVisible  ? tr("That is ultraviolet.")
                         : wavelength > 1e6            ? tr("That is a microwave.")
                         : wavelength > longestVisible ? tr("That is infrared.")
                                                       : tr("That is visible.");
    return {{{diagram}},
            {measured("energy", tr("Photon's energy"),
                      wavelength ? std::optional(energy) : std::nullopt, energy < 0.1 ? 4 : 2,
                      tr("eV"), Role::Refracted),
             measured("wavelength", tr("Wavelength"), wavelength, 0, u"nm"_s)},
            !wavelength
                ? tr("The electron stays where it is, so no photon comes or goes.")
                : (from > to ? tr("The electron falls, and gives out a photon of %1 eV, whose "
                                  "wavelength is %2 nm.")
                             : tr("To rise, the electron must absorb a photon of %1 eV, whose "
                                  "wavelength is %2 nm."))
                          .arg(energy < 1 ? inThreeFigures(energy) : number(energy, 2),
                               number(*wavelength, 0)) +
                      u' ' + kind};
}

const Listed listed([] {
    return Figure{u"hydrogen"_s,
                  20,
                  tr("The levels of a hydrogen atom"),
                  tr("Drag the electron to another level"),
                  {stepper("from", tr("From level"), 1, highest, 3).typedWithin(1, highestTyped),
                   stepper("to", tr("To level"), 1, highest, 2).typedWithin(1, highestTyped)},
                  show};
});

} // namespace fanlight::chapters::hydrogen_figure
