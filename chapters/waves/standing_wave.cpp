#include "chapters/waves/amounts.h"
#include "optics/fibre.h"

namespace fanlight::chapters::standing_wave_figure {

using namespace wave_amounts;

/// The mirror is at x = 0, and the wave comes from the left. The picture's unit is a centimetre,
/// unless a typed wavelength needs another.
constexpr double course = 9;
constexpr double height = 0.55;
constexpr double upperRow = 1.5;
constexpr double lowerRow = -0.9;

FigureOutput show(const Values& values) {
    const double centimetres = values["wavelength"];
    const double wavelength = isOutside(centimetres, 2, 6) ? 4 : centimetres;
    const double turn = 2 * pi * values["time"];
    const auto arriving = [&](double x) { return std::sin(2 * pi * x / wavelength - turn); };
    // A metal mirror turns the wave over, so that the two always cancel at its surface.
    const auto leaving = [&](double x) { return -arriving(-x); };
    const auto curve = [&](double row, const auto& displacementAt) {
        return sampled(-course, 0, 220, [&](double x) { return row + height * displacementAt(x); });
    };

    Diagram diagram{.view = {{-course - 0.3, -2.9}, {0.6, 2.9}}, .fact = Fact::Given};
    drawMirror(diagram, {{0, -2.2}, {0, 2.4}});
    for (const double row : {upperRow, lowerRow})
        diagram.line({-course, row}, {0, row}, {.ink = Role::Muted, .width = 1});
    diagram.fact = Fact::Incident;
    diagram.path(curve(upperRow, arriving), {.ink = Role::Incident, .width = 2});
    diagram.line({-8.8, 2.45}, {-7.8, 2.45}, {.ink = Role::Incident, .width = 1.5, .arrow = true});
    diagram.givenLabel({-7.7, 2.45}, tr("arriving"), Role::Incident, {1, 0});
    diagram.handles.push_back({{-wavelength, upperRow}, [](Vec2 place, Values& changed) {
                                   changed.snap("wavelength", -place.x);
                               }});
    diagram.fact = Fact::Traced;
    diagram.path(curve(upperRow, leaving), {.ink = Role::Reflected, .width = 2});
    diagram.line({-0.3, 2.45}, {-1.3, 2.45}, {.ink = Role::Reflected, .width = 1.5, .arrow = true});
    diagram.label({-1.4, 2.45}, tr("reflected"), Role::Reflected, {-1, 0}, Fact::Traced);
    for (const double side : {2.0, -2.0})
        diagram.path(
            curve(lowerRow, [&](double x) { return side * std::sin(2 * pi * x / wavelength); }),
            {.ink = Role::Muted, .width = 1, .dashed = true});
    diagram.path(curve(lowerRow, [&](double x) { return arriving(x) + leaving(x); }),
                 {.ink = Role::Accent, .width = 3});
    for (int node = 0; node * wavelength / 2 <= course; ++node) {
        const Vec2 at{-node * wavelength / 2, lowerRow};
        diagram.outline(Circle{at, 0.08}, filled(Role::S));
        if (const double between = at.x - wavelength / 4; between > -course)
            diagram.line({between, lowerRow - 2 * height}, {between, lowerRow + 2 * height},
                         {.ink = Role::P, .width = 1.3, .opacity = 0.7});
    }
    drawDistance(diagram, {{-wavelength, -2.25}, {-wavelength / 2, -2.25}}, tr("node to node"),
                 Role::S, {0, -1}, Fact::Traced);

    return {{{diagram}},
            {readoutOf("spacing", tr("Node to node"), centimetres / 2, u"cm"_s, Role::S),
             readoutOf("frequency", tr("Frequency, at the speed of light"),
                       100 * speedOfLight / centimetres, tr("Hz"))},
            tr("The nodes are %1 cm apart, which is half of a wavelength. They never move.")
                .arg(inThreeFigures(centimetres / 2))};
}

const Listed listed([] {
    Parameter time = slider("time", tr("Time, in periods"), 0, 4, 0.01, 0.1);
    time.playSeconds = 14;
    return Figure{
        u"standing-wave"_s,
        16,
        tr("A wave meets its own reflection"),
        tr("Drag to change the wavelength"),
        {slider("wavelength", tr("Wavelength"), 2, 6, 0.1, 4, u"cm"_s).typedWithin(1e-5, 1e5),
         time},
        show};
});

} // namespace fanlight::chapters::standing_wave_figure
