#include "chapters/waves/amounts.h"

namespace fanlight::chapters::harmonics_figure {

using namespace wave_amounts;

constexpr double height = 0.16;

FigureOutput show(const Values& values) {
    const int loops = values.whole("loops");
    const double metres = values["length"];
    const double wavelength = 2 * metres / loops;
    const double frequency = values["speed"] / wavelength;
    const double span = isOutside(metres, 0.4, 1.2) ? 1 : metres;
    const auto curve = [&](double swing) {
        return sampled(0, span, 60 + 12 * loops,
                       [&](double x) { return height * swing * std::sin(pi * loops * x / span); });
    };

    Diagram diagram{.view = {{-0.1, -0.38}, {1.3, 0.3}}, .fact = Fact::Given};
    for (const Box& post : {Box{{-0.04, -0.2}, {0, 0.2}}, Box{{span, -0.2}, {span + 0.04, 0.2}}})
        diagram.outline(outlineOf(post), filled(Role::Wall));
    drawDistance(diagram, {{0, -0.27}, {span, -0.27}}, withUnit(inThreeFigures(metres), u"m"_s),
                 Role::Muted, {0, -1}, Fact::Given);
    diagram.handles.push_back(
        {{span, -0.27}, [](Vec2 place, Values& changed) { changed.snap("length", place.x); }});
    diagram.fact = Fact::Traced;
    for (const double swing : {-1.0, -0.6, -0.2, 0.2, 0.6, 1.0})
        diagram.path(curve(swing), {.ink = Role::Reflected, .width = 1, .opacity = 0.25});
    diagram.path(curve(std::cos(2 * pi * values["time"])), {.ink = Role::Reflected, .width = 3});
    for (int node = 0; node <= loops; ++node)
        diagram.outline(Circle{{span * node / loops, 0}, 0.011}, filled(Role::S));

    return {{{diagram}},
            {readoutOf("wavelength", tr("Wavelength"), wavelength, u"m"_s, Role::Accent),
             readoutOf("frequency", tr("Frequency"), frequency, tr("Hz"))},
            tr("Each loop is half of a wavelength, so the wavelength is %1 m.")
                .arg(inThreeFigures(wavelength))};
}

const Listed listed([] {
    return Figure{
        u"harmonics"_s,
        16,
        tr("A string between two fixed ends"),
        tr("Drag the end of the string"),
        {stepper("loops", tr("Loops"), 1, 8, 3).typedWithin(1, 30),
         slider("length", tr("Length"), 0.4, 1.2, 0.01, 1, u"m"_s).typedWithin(1e-6, 1000),
         slider("speed", tr("Speed of the wave"), 50, 500, 1, 200, tr("m/s")).typedWithin(0.1, 3e8),
         periodsSlider()},
        show};
});

} // namespace fanlight::chapters::harmonics_figure
