#include "chapters/waves/amounts.h"

namespace fanlight::chapters::rope_wave_figure {

using namespace wave_amounts;

/// The picture's unit is a metre, unless a typed value makes the wave far longer or shorter.
constexpr double ropeLength = 8;
constexpr double beadRest = 5;

struct Wave {
    double wavelength = 1;
    double amplitude = 1;
    double cycles = 0; ///< How many the hand has made.

    [[nodiscard]] double displacementAt(double x) const {
        return amplitude * std::sin(2 * pi * (x / wavelength - cycles));
    }
    /// The place nearest to the hand that is this share of the way through a wave.
    [[nodiscard]] double firstPlaceAt(double share) const {
        return wavelength * std::fmod(share + cycles, 1.0);
    }
};

/// It starts at `from` if a whole wave fits there.
void drawWavelength(Diagram& diagram, const Wave& wave, double from, double y) {
    const double start = from + wave.wavelength <= ropeLength ? from : 0;
    drawDistance(diagram, {{start, y}, {start + wave.wavelength, y}}, tr("wavelength"),
                 Role::Accent, {0, 1}, Fact::Traced);
}

void drawRope(Diagram& diagram, const Wave& wave) {
    diagram.path(sampled(0, ropeLength, 480, [&](double x) { return wave.displacementAt(x); }),
                 {.ink = Role::Incident, .width = 3.5});
    const double crest = wave.firstPlaceAt(0.25);
    const double trough = wave.firstPlaceAt(0.75);
    drawWavelength(diagram, wave, crest, wave.amplitude + 0.22);
    const double laterCrest = crest + wave.wavelength * std::ceil(3.4 / wave.wavelength);
    diagram.label({laterCrest < ropeLength ? laterCrest : crest, wave.amplitude}, tr("crest"),
                  Role::Text, {0, 1}, Fact::Traced);
    diagram.label({trough, -wave.amplitude}, tr("trough"), Role::Text, {0, -1}, Fact::Traced);
}

void drawSpring(Diagram& diagram, const Wave& wave) {
    const int coils = std::max(56, qRound(8 * ropeLength / wave.wavelength));
    std::vector<Vec2> wire;
    for (int i = 0; i <= 12 * coils; ++i) {
        const double rest = ropeLength * i / (12.0 * coils);
        const Vec2 round = directionAt(2 * pi * i / 12);
        wire.push_back({rest + wave.displacementAt(rest) + 0.04 * round.x, 0.45 * round.y});
    }
    diagram.path(wire, {.ink = Role::Incident, .width = 1.3});
    const double squeezed = wave.firstPlaceAt(0.5);
    drawWavelength(diagram, wave, squeezed, 0.72);
    diagram.label({squeezed, -0.5}, tr("compression"), Role::Text, {0, -1}, Fact::Traced);
}

FigureOutput show(const Values& values) {
    const double frequency = values["frequency"];
    const double speed = values["speed"];
    const double wavelength = speed / frequency;
    const bool isSpring = values.isOn("kind");
    const double metresPerUnit = isOutside(wavelength, 0.33, ropeLength)
                                     ? std::pow(10, std::ceil(std::log10(wavelength / 4)))
                                     : 1;
    const double height = std::clamp(values["amplitude"] / 100, 0.1, 1.0);
    const double drawnWavelength = wavelength / metresPerUnit;
    // A spring's coils cannot pass through each other.
    const Wave wave{drawnWavelength,
                    isSpring ? height * std::min(1.0, drawnWavelength / 7) : height,
                    frequency * values["time"]};
    const Vec2 way = isSpring ? Vec2{1, 0} : Vec2{0, 1};
    const auto placeOf = [&](double rest) {
        return Vec2{rest, 0} + way * wave.displacementAt(rest);
    };

    Diagram diagram{.view = {{-0.7, -2.3}, {ropeLength + 0.7, 1.9}}, .fact = Fact::Given};
    diagram.line({0, 0}, {ropeLength + 0.3, 0}, {.ink = Role::Muted, .width = 1, .dashed = true});
    drawRuler(diagram, -1.65, 0, 8, 1, 2);
    if (metresPerUnit == 1)
        diagram.givenLabel({ropeLength, -1.65}, tr("metres"), Role::Muted, {-1, 1});
    else
        diagram.givenLabel({ropeLength, -1.65},
                           tr("each step is %1 m").arg(inThreeFigures(metresPerUnit)), Role::Muted,
                           {-1, 1});
    diagram.line({6.6, 1.65}, {7.8, 1.65}, {.ink = Role::Muted, .width = 1.5, .arrow = true});
    if (!isSpring) {
        diagram.line({ropeLength + 0.3, 0}, {ropeLength + 0.3, height},
                     {.ink = Role::S, .width = 2.5});
        diagram.givenLabel({ropeLength + 0.3, height + 0.1}, tr("amplitude"), Role::S, {-0.5, 1});
        diagram.handles.push_back({{ropeLength + 0.3, height}, [](Vec2 place, Values& changed) {
                                       changed.snap("amplitude", 100 * place.y);
                                   }});
    }
    diagram.fact = Fact::Incident;
    (isSpring ? drawSpring : drawRope)(diagram, wave);
    diagram.outline(Circle{placeOf(0), 0.16}, filled(Role::Muted));
    diagram.label(placeOf(0) - Vec2{0, isSpring ? 0.9 : 0.2}, tr("hand"), Role::Muted, {0, -1},
                  Fact::Incident);
    diagram.outline(Circle{placeOf(beadRest), 0.13}, filled(Role::Red));
    diagram.fact = Fact::Traced;
    diagram.line(Vec2{beadRest, 0} - way * wave.amplitude, Vec2{beadRest, 0} + way * wave.amplitude,
                 {.ink = Role::Red, .width = 1.3});

    return {{{diagram}},
            {readoutOf("wavelength", tr("Wavelength"), wavelength, u"m"_s, Role::Accent),
             readoutOf("period", tr("Period"), 1 / frequency, tr("s")),
             measured("carried", tr("Bead, moved to the right"),
                      metresPerUnit * (placeOf(beadRest).x - beadRest), 2, u"m"_s, Role::Red)},
            (values["time"] == 0 ? tr("The wavelength is %1 m. The wave travels to the right.")
             : isSpring ? tr("The wavelength is %1 m. The wave travels to the right, and each coil "
                             "moves forward and back.")
                        : tr("The wavelength is %1 m. The wave travels to the right, and each part "
                             "of the rope moves up and down."))
                .arg(inThreeFigures(wavelength)),
            {uR"(v = f \accent{λ} = \text{%1 Hz} × \accent{\text{%2 m}} = \text{%3 m/s})"_s.arg(
                inThreeFigures(frequency), inThreeFigures(wavelength), inThreeFigures(speed))}};
}

const Listed listed([] {
    Parameter time = slider("time", tr("Time"), 0, 6, 0.01, 0, tr("s"));
    time.playSeconds = 12;
    return Figure{
        u"rope-wave"_s,
        16,
        tr("A wave on a rope"),
        tr("Drag to make the wave taller"),
        {slider("amplitude", tr("Amplitude"), 10, 100, 1, 60, u"cm"_s).typedWithin(0.01, 2000),
         slider("frequency", tr("Frequency"), 0.5, 3, 0.1, 1, tr("Hz")).typedWithin(0.001, 1e7),
         slider("speed", tr("Speed of the wave"), 1, 4, 0.1, 2, tr("m/s")).typedWithin(0.01, 2e4),
         time, choice("kind", tr("Wave on"), {tr("A rope"), tr("A spring")})},
        show};
});

} // namespace fanlight::chapters::rope_wave_figure
