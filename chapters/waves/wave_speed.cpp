#include "chapters/waves/amounts.h"
#include "optics/fibre.h"

namespace fanlight::chapters::wave_speed_figure {

using namespace wave_amounts;

/// Lengths are micrometres, and times are femtoseconds.
constexpr double course = 6;
constexpr double vacuumSpeed = speedOfLight / 1e9;

struct Train {
    double terahertz = 500;
    double amplitude = 0.25;
    double index = 1;

    [[nodiscard]] double speed() const { return vacuumSpeed / index; }
    [[nodiscard]] double wavelength() const { return 1000 * speed() / terahertz; }
};

void drawTrain(Diagram& diagram, const Train& train, double y, double time, Rgb colour) {
    const double front = train.speed() * time;
    if (train.index > 1)
        diagram.outline(outlineOf(Box{{0, y - 0.72}, {course, y + 0.72}}),
                        filled(Role::Glass, 0.16));
    diagram.line({0, y}, {course, y}, {.ink = Role::Muted, .width = 1});
    const auto light = drawAs(train.index == 1 ? Fact::Incident : Fact::Traced, diagram);
    diagram.path(
        sampled(
            0, std::max(front, 1e-3), 20 + static_cast<int>(20 * front / train.wavelength()),
            [&](double x) {
                return y +
                       0.62 * train.amplitude *
                           directionAt(2 * pi * std::max(0.0, front - x) / train.wavelength()).y;
            }),
        {.ink = colour, .width = 2.5});
    diagram.outline(Circle{{front, y}, 0.05}, filled(Role::Incident));
    drawBulb(diagram, {{-0.3, y}, 0.16}, {-1, 0},
             colour * (0.08 + 0.92 * train.amplitude * train.amplitude));
}

FigureOutput show(const Values& values) {
    const Train real{values["frequency"], values["amplitude"] / 100, values["n"]};
    const Train rival;
    // A far longer or shorter wave is drawn as the rival is, with lengths and times to match.
    const bool isRescaled = isOutside(real.terahertz, 250, 1200);
    const Train own{isRescaled ? rival.terahertz : real.terahertz, real.amplitude, real.index};
    const auto colourOf = [](const Train& it) { return hueOf(1e6 * vacuumSpeed / it.terahertz); };
    const double time = values["time"];
    const bool isRace = values.isOn("race");
    Diagram diagram{.view = {{-0.8, isRace ? -2.2 : -1.3}, {course + 0.2, 1.3}},
                    .fact = Fact::Given};
    drawTrain(diagram, own, 0, time, colourOf(real));
    if (isRescaled)
        diagram.givenLabel({0, -0.75},
                           tr("lengths and times are multiplied by %1")
                               .arg(inThreeFigures(own.terahertz / real.terahertz)),
                           Role::Muted, {1, -1});
    if (isRace) {
        drawTrain(diagram, rival, -1.5, time, colourOf(isRescaled ? real : rival));
        diagram.givenLabel({0, -1.75},
                           isRescaled ? tr("a weak wave, in a vacuum")
                                      : tr("a dim orange light, in a vacuum"),
                           Role::Muted, {1, -1});
        const auto light = drawAs(Fact::Traced, diagram);
        diagram.line({rival.speed() * time, -1.9}, {rival.speed() * time, 0.8},
                     {.ink = Role::Muted, .width = 1, .dashed = true});
    }
    // The bracket spans the two crests that are nearest to the lamp.
    const double front = own.speed() * time;
    if (const double crest = std::fmod(front - own.wavelength() / 4, own.wavelength());
        crest >= 0 && crest + own.wavelength() < front)
        drawDistance(diagram, {{crest, 0.8}, {crest + own.wavelength(), 0.8}}, tr("wavelength"),
                     Role::Accent, {0, 1}, Fact::Given);
    diagram.line({course + 0.05, 0}, {course + 0.05, 0.62 * own.amplitude},
                 {.ink = Role::S, .width = 2.5});
    diagram.givenLabel({course - 0.1, 0.8}, tr("amplitude"), Role::S, {-0.2, 1});
    diagram.slideHandle({course + 0.05, 0.62 * own.amplitude}, {0, 100 / 0.62}, "amplitude",
                        values);

    const double speed = 1e6 * own.speed();
    const double nanometres = 1000 * real.wavelength();
    return {
        {{diagram}},
        {measured("speed", tr("Speed"), speed, 0, tr("km/s")),
         readoutOf("wavelength", tr("Wavelength"), nanometres, u"nm"_s, Role::Accent),
         measured("intensity", tr("Intensity, compared with 25% amplitude"),
                  std::pow(own.amplitude / rival.amplitude, 2), 1, u"×"_s, Role::S)},
        tr("The wave has a frequency of %1 THz and a wavelength of %2 nm, and it travels at %3 "
           "km/s.")
            .arg(inThreeFigures(real.terahertz), inThreeFigures(nanometres), number(speed, 0)),
        {uR"(v = f \accent{λ} = %1 \text{ THz} × \accent{%2 \text{ nm}} = %3 \text{ km/s})"_s.arg(
            inThreeFigures(real.terahertz),
            isRescaled ? inThreeFigures(nanometres) : number(nanometres, 1),
            number(100 * std::round(speed / 100), 0))}};
}

const Listed listed([] {
    Parameter time = slider("time", tr("Time"), 0, 20, 0.05, 20, tr("fs"));
    time.playSeconds = 8;
    return Figure{
        u"wave-speed"_s,
        16,
        tr("A wave of light"),
        tr("Drag to make the wave taller"),
        {slider("amplitude", tr("Amplitude"), 10, 100, 1, 60, u"%"_s),
         slider("frequency", tr("Frequency"), 430, 750, 1, 500, u"THz"_s).typedWithin(1e-8, 1e8),
         slider("n", tr("Refractive index"), 1, 2.4, 0.01, 1).typedWithin(1, 5), time,
         toggle("race", tr("Race another light"), false)},
        show};
});

} // namespace fanlight::chapters::wave_speed_figure
