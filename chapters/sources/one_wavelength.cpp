#include "chapters/sources/laser_parts.h"

#include <complex>

namespace fanlight::chapters::one_wavelength_figure {

using namespace laser_parts;

constexpr double shortest = 550;
constexpr double longest = 730;
/// The atoms make light stronger within about this many nanometres of their own wavelength.
constexpr double lineWidth = 22;

/// The mean of the waves that have made 0, 1, 2… round trips, as an arrow of length up to 1.
std::complex<double> meanWave(double wavelength, double gap, int trips) {
    const std::complex<double> turn = std::polar(1.0, 4 * pi * gap / wavelength);
    std::complex<double> sum;
    for (int trip = 0; trip <= trips; ++trip)
        sum = sum * turn + 1.0;
    return sum / (trips + 1.0);
}

FigureOutput show(const Values& values) {
    const double wavelength = values["wavelength"];
    const double gap = values["gap"];
    const int trips = values.whole("trips");
    const std::complex<double> mean = meanWave(wavelength, gap, trips);
    const double halves = 2 * gap / wavelength;

    constexpr double width = 12;
    Diagram diagram{.view = {{-0.8, -3.9}, {width + 0.8, 3.9}}, .needsDark = true};
    const auto drawWave = [&](double y, std::complex<double> wave, const Style& style) {
        diagram.path(sampled(0, width, 160,
                             [&](double x) {
                                 return y + std::abs(wave) *
                                                std::sin(pi * halves * x / width + std::arg(wave));
                             }),
                     style);
    };
    for (int trip = 0; trip <= trips; ++trip)
        drawWave(1.5, std::polar(0.9, 2 * pi * halves * trip),
                 {.ink = hueOf(wavelength), .width = 1.3, .opacity = 0.7});
    drawWave(-1.5, 1.1 * mean, {.ink = hueOf(wavelength), .width = 3.5});
    drawEndMirror(diagram, {{-0.3, -3}, {0, 3}}, 1);
    drawEndMirror(diagram, {{width, -3}, {width + 0.3, 3}}, 0.7);
    diagram.givenLabel({width / 2, 2.6}, tr("the wave after each round trip"), Role::Muted, {0, 1});
    diagram.givenLabel({width / 2, -2.7}, tr("all of them together"), Role::Text, {0, -1});

    Plot plot{
        .x = {tr("Wavelength (nm)"), shortest, longest, {}, 50},
        .y = {{}, 0, 105, u"%"_s, 50},
        .series = {{tr("Mirrors keep"),
                    sampled(shortest, longest, 720,
                            [&](double at) { return 100 * std::norm(meanWave(at, gap, trips)); }),
                    {.ink = Role::Glass, .width = 1.8, .fill = 0.15}},
                   {tr("Atoms copy"),
                    sampled(shortest, longest, 120,
                            [](double at) {
                                return 100 *
                                       std::exp(-std::pow((at - laserWavelength) / lineWidth, 2));
                            }),
                    {.ink = Role::Accent, .dashed = true}}},
        .spectrumBelow = true};
    plot.follow("wavelength", values);

    return {{{diagram, 1.2}, {plot}},
            {measured("halves", tr("Half wavelengths between the mirrors"), halves, 2),
             fraction("kept", tr("Intensity that is kept"), std::norm(mean), Role::Glass)},
            tr("There are %1 half wavelengths between the mirrors. The waves add up to %2 of the "
               "greatest intensity.")
                .arg(number(halves, 2), percent(std::norm(mean)))};
}

const Listed listed([] {
    return Figure{
        u"one-wavelength"_s,
        24,
        tr("The mirrors choose the wavelength"),
        tr("Change the wavelength"),
        {slider("wavelength", tr("Wavelength"), shortest, longest, 1, laserWavelength, u"nm"_s),
         stepper("trips", tr("Round trips"), 1, 20, 5),
         slider("gap", tr("Between the mirrors"), 2000, 5000, 5, 3165, u"nm"_s)},
        show};
});

} // namespace fanlight::chapters::one_wavelength_figure
