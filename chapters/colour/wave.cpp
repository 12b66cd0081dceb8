#include "chapters/content.h"
#include "optics/fibre.h"

namespace fanlight::chapters::wave_figure {

/// Lengths in the diagram are micrometres.
constexpr double lengthShown = 2.4;
constexpr double tallest = 0.5;

FigureOutput show(const Values& values) {
    const double nanometres = values["wavelength"];
    const double wavelength = nanometres / 1000;
    const double amplitude = tallest * values["amplitude"] / 100;
    const double crest = wavelength * (0.25 + values["time"] - std::floor(values["time"]));
    const auto fieldAt = [=](double x) {
        return amplitude * directionAt(2 * pi * (x - crest) / wavelength).x;
    };
    const Ink colour = hueOf(nanometres);

    Diagram diagram{.view = {{-0.1, -0.8}, {lengthShown + 0.15, 0.85}}, .fact = Fact::Given};
    diagram.line({0, 0}, {lengthShown, 0}, {.ink = Role::Muted, .width = 1});
    for (const Vec2 tip : sampled(0, lengthShown, 48, fieldAt))
        diagram.line({tip.x, 0}, tip, {.ink = Role::Refracted, .width = 1.1, .opacity = 0.75});
    diagram.path(sampled(0, lengthShown, 240, fieldAt), {.ink = colour, .width = 3.5});

    const Vec2 spot{2.1, 0};
    diagram.line(spot, {spot.x, fieldAt(spot.x)}, {.ink = Role::Refracted, .width = 3.5});
    diagram.outline(Circle{spot, 0.03}, {.ink = Role::S, .width = 0, .fill = 1});
    diagram.givenLabel(spot + Vec2{0.03, -0.02}, tr("one spot"), Role::S, {1, -1});
    diagram.line({0.9, -0.66}, {1.5, -0.66}, {.ink = Role::Muted, .width = 1.5, .arrow = true});
    diagram.givenLabel({1.52, -0.66}, tr("the way it travels"), Role::Muted, {1, 0});

    const double above = tallest + 0.12;
    const Style ruler{.ink = Role::Accent, .width = 1.5};
    diagram.path({{crest, amplitude + 0.03},
                  {crest, above},
                  {crest + wavelength, above},
                  {crest + wavelength, amplitude + 0.03}},
                 ruler);
    diagram.givenLabel({crest + wavelength / 2, above}, withUnit(number(nanometres, 0), u"nm"_s),
                       Role::Accent, {0, 1});
    diagram.handles.push_back({{crest + wavelength, above},
                               [crests = crest / wavelength + 1](Vec2 place, Values& changed) {
                                   changed.snap("wavelength", 1000 * place.x / crests);
                               }});

    const double terahertz = speedOfLight / nanometres / 1000;
    return {
        {{diagram}},
        {measured("frequency", tr("Frequency"), terahertz, 0, u"THz"_s, Role::S)},
        tr("The crests are %1 nm apart, and %2 million million of them pass each second.")
            .arg(number(nanometres, 0), number(terahertz, 0)),
        {uR"(\s{f} = \frac{c}{\accent{λ}} = \frac{%1 \text{ km/s}}{\accent{%2 \text{ nm}}} = \s{%3 \text{ THz}})"_s
             .arg(number(speedOfLight / 1000, 0), number(nanometres, 0), number(terahertz, 0))}};
}

const Listed listed([] {
    Parameter time = slider("time", tr("Time, in periods"), 0, 6, 0.01, 0);
    time.playSeconds = 10;
    return Figure{u"wave"_s,
                  1,
                  tr("What it is that waves"),
                  tr("Drag to stretch the wave"),
                  {slider("wavelength", tr("Wavelength"), 400, 700, 1, 600, u"nm"_s),
                   slider("amplitude", tr("Amplitude"), 10, 100, 1, 80, u"%"_s), time},
                  show};
});

} // namespace fanlight::chapters::wave_figure
