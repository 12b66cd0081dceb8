#include "chapters/interferometers/two_arms.h"

#include <numeric>

namespace fanlight::chapters::eraser_figure {

using two_arms::meeting;

constexpr double wavelength = 540;
constexpr double beamWidth = 24;
/// The screen is read this far each side of its middle, in millimetres, and has five fringes.
constexpr double reach = 10;
constexpr double tilt = 5 * wavelength * 1e-3 / (4 * reach);
constexpr int bins = 200;
constexpr double plateAt = 50;
constexpr double polariserAt = 178;
constexpr double screenAt = 208;

Span sheetAt(double x) {
    return Span::between({x, meeting.y - 16}, {x, meeting.y + 16});
}

scene::Document benchFor(const Values& values) {
    scene::Document bench = two_arms::machZehnderBench(
        scene::Beam{{.at = {-60, 0}}, {wavelength, 1, Polarisation::S}, beamWidth, 24}, {0, tilt});
    bench.parts.emplace_back(scene::Splitter{two_arms::slantedAt(meeting)});
    // A half-wave plate turns the polarisation by twice the angle of its own axis.
    bench.parts.emplace_back(
        scene::WavePlate{sheetAt(plateAt), values["mark"] / 2, 0.5, wavelength});
    if (values.isOn("polariser"))
        bench.parts.emplace_back(scene::Polariser{sheetAt(polariserAt), values["axis"]});
    bench.parts.emplace_back(scene::Screen{sheetAt(screenAt), true, false, true});
    return bench;
}

/// A direction of polarisation, as it is seen along the beam. Zero is upright.
void drawDial(Diagram& diagram, Vec2 centre, double angle, Role role) {
    const Vec2 half = directionAt(radians(90 - angle)) * 10;
    diagram.outline(Circle{centre, 11}, {.ink = role, .width = 1.2, .fill = 0.12});
    for (const double side : {-1.0, 1.0})
        diagram.line(centre, centre + half * side, {.ink = role, .width = 2, .arrow = true});
}

Diagram drawApparatus(const Values& values) {
    Diagram diagram{.view = {{-58, -20}, {222, 126}}, .needsDark = true, .fact = Fact::Given};
    const Rgb colour = hueOf(wavelength);
    two_arms::drawMachZehnder(diagram, colour);
    diagram.line({0, meeting.y}, meeting, {.ink = Role::Reflected});
    diagram.line(meeting, {screenAt, meeting.y}, {.ink = colour, .width = 2.5});
    diagram.line(meeting, meeting + Vec2{0, 26},
                 {.ink = Role::Muted, .width = 1.5, .dashed = true, .arrow = true});
    two_arms::drawSplitter(diagram, meeting);
    const auto drawSheet = [&](double x, const Style& style) {
        diagram.line({x, meeting.y - 12}, {x, meeting.y + 12}, style);
    };
    drawSheet(plateAt, {.ink = Role::Glass, .width = 7, .opacity = 0.7});
    diagram.givenLabel({plateAt, meeting.y - 13}, tr("wave plate"), Role::Muted, {0, -1});
    drawSheet(screenAt, {.width = 4});
    diagram.givenLabel({screenAt - 4, meeting.y - 13}, tr("screen"), Role::Muted, {0, -1});
    constexpr Vec2 marked{90, meeting.y + 18};
    drawDial(diagram, marked, values["mark"], Role::Reflected);
    drawDial(diagram, {marked.x, 18}, 0, Role::Refracted);
    const auto addHandle = [&](Vec2 centre, const char* parameter) {
        diagram.handles.push_back(
            {centre + directionAt(radians(90 - values[parameter])) * 18,
             [=](Vec2 place, Values& changed) {
                 changed.snap(parameter,
                              degrees(std::atan2(place.x - centre.x, place.y - centre.y)));
             }});
    };
    addHandle(marked, "mark");
    if (values.isOn("polariser")) {
        constexpr Vec2 dial{polariserAt, meeting.y + 25};
        drawSheet(polariserAt, {.ink = Role::Accent, .width = 6});
        diagram.givenLabel(dial - Vec2{11, -6}, tr("polariser"), Role::Accent, {-1, 0});
        drawDial(diagram, dial, values["axis"], Role::Accent);
        addHandle(dial, "axis");
    }
    return diagram;
}

/// Each photon is offered one place, and lands there with the chance that the light gives it. So a
/// dot stays where it is while the settings change.
Diagram drawScreen(const std::vector<double>& chances, int sent) {
    constexpr Box face{{-1, -0.7}, {1, 0.7}};
    constexpr int columns = 220;
    constexpr int rows = 154;
    Raster dots{.box = face,
                .columns = columns,
                .ink = hueOf(wavelength),
                .opacities = std::vector<float>(std::size_t{columns} * rows)};
    // The first few are drawn larger, or they could be missed.
    const int size = sent < 1500 ? 2 : 1;
    Random random(25);
    for (int photon = 0; photon < sent; ++photon) {
        const int column = random.whole(0, columns - size);
        const int row = random.whole(0, rows - size);
        if (random.between(0, 1) < chances.at(column * bins / columns))
            for (int i = 0; i < size * size; ++i)
                dots.opacities[(row + i / size) * columns + column + i % size] = 1;
    }
    Diagram diagram{.view = {{-1.05, -0.75}, {1.05, 0.95}}, .needsDark = true};
    diagram.add(std::move(dots));
    diagram.fact = Fact::Given;
    diagram.outline(outlineOf(face), {.ink = Role::Muted, .width = 1});
    diagram.givenLabel({face.min.x, face.max.y}, tr("the screen"), Role::Muted, {1, 1});
    return diagram;
}

FigureOutput show(const Values& values) {
    const scene::Document bench = benchFor(values);
    const Line screen{{screenAt - 5, meeting.y + reach}, {screenAt - 5, meeting.y - reach}};
    std::vector<double> chances = two_arms::readLight(bench, {screen}, bins)[0].found.irradiance;
    chances.resize(bins);
    for (double& chance : chances)
        chance *= beamWidth;
    const double arriving = std::accumulate(chances.begin(), chances.end(), 0.0) / bins;
    // The contrast is the size of the ripple that has five fringes, over the mean.
    Vec2 ripple;
    for (int bin = 0; bin < bins; ++bin)
        ripple = ripple + directionAt(2 * pi * 5 * bin / bins) * chances[bin];
    const std::optional<double> contrast =
        arriving > 1e-5 ? std::optional(std::min(
                              1.0, std::round(200 * length(ripple) / (bins * arriving)) / 100))
                        : std::nullopt;
    return {
        .panels = {{drawApparatus(values), 1.7}, {drawScreen(chances, values.whole("photons"))}},
        .readouts = {fraction("contrast", tr("Contrast"), contrast),
                     fraction("arriving", tr("Reach the screen"),
                              std::round(1000 * arriving) / 1000)},
        .description = contrast ? tr("%1% of the photons reach the screen, and their fringes have "
                                     "a contrast of %2%.")
                                      .arg(number(100 * arriving, 0), number(100 * *contrast, 0))
                                : tr("The polariser stops the light from both paths."),
        .bench = bench};
}

const Listed listed([] {
    Parameter axis = slider("axis", tr("Angle of the polariser"), -90, 90, 1, 45, u"°"_s);
    axis.needs = u"polariser"_s;
    return Figure{u"eraser"_s,
                  25,
                  tr("The quantum eraser"),
                  tr("Turn the polarisation in the upper path"),
                  {slider("mark", tr("Turn in the upper path"), 0, 90, 1, 0, u"°"_s),
                   toggle("polariser", tr("Polariser"), false), axis,
                   two_arms::photonsSlider(20'000, 20'000)},
                  show};
});

} // namespace fanlight::chapters::eraser_figure
