#include "chapters/sources/laser_parts.h"

namespace fanlight::chapters::lamp_and_laser_figure {

using namespace laser_parts;

constexpr int atoms = 6;
/// Lengths are in wavelengths.
constexpr double width = 14;
constexpr double burst = 3.5;

/// A lamp's atom starts each burst of waves with a phase of its own. A laser's atom copies the
/// phase of the light that passes it.
double fieldOf(int atom, double x, bool isLaser) {
    const double along = x / burst + 0.37 * atom + 100;
    Random random(static_cast<std::uint64_t>(along) * atoms + static_cast<std::uint64_t>(atom));
    return std::sin(2 * pi * (x + (isLaser ? 0 : random.between(0, 1))));
}

double sumAt(double x, bool isLaser) {
    double sum = 0;
    for (int atom = 0; atom < atoms; ++atom)
        sum += fieldOf(atom, x, isLaser);
    return sum;
}

/// Against that of one atom, over many bursts.
double meanIntensity(bool isLaser) {
    constexpr int samples = 20'000;
    double sum = 0;
    for (int i = 0; i < samples; ++i)
        sum += std::pow(sumAt(i / 4.0, isLaser), 2);
    return 2 * sum / samples;
}

FigureOutput show(const Values& values) {
    static const std::array intensities{meanIntensity(false), meanIntensity(true)};
    const bool isLaser = values.isOn("laser");
    const double time = values["time"];
    constexpr double height = 0.24;
    Diagram diagram{.view = {{-1, -4}, {width + 0.3, 4.9}}, .needsDark = true};
    for (int atom = 0; atom < atoms; ++atom) {
        const double y = 0.7 + 0.7 * atom;
        drawAtom(diagram, {{-0.4, y}, 0.17}, true);
        diagram.path(
            sampled(0, width, 280,
                    [&](double x) { return y + height * fieldOf(atom, x - time, isLaser); }),
            {.ink = hueOf(laserWavelength), .width = 1.4, .opacity = 0.85});
    }
    diagram.path(
        sampled(0, width, 280, [&](double x) { return -1.6 + height * sumAt(x - time, isLaser); }),
        {.ink = hueOf(laserWavelength), .width = 3});
    diagram.givenLabel({width / 2, -3.1}, tr("all six waves added"), Role::Text, {0, -1});
    return {{{diagram}},
            {measured("intensity", tr("Intensity, against one atom"),
                      intensities.at(isLaser ? 1 : 0), 0, u"×"_s)},
            isLaser ? tr("The atoms of a laser are in phase, and make one long, steady wave.")
                    : tr("Each atom of a lamp has its own phase, so their sum keeps changing.")};
}

const Listed listed([] {
    return Figure{u"lamp-and-laser"_s,
                  24,
                  tr("The waves of a lamp and of a laser"),
                  tr("Switch between the lamp and the laser"),
                  {toggle("laser", tr("Laser"), false), periodsSlider()},
                  show};
});

} // namespace fanlight::chapters::lamp_and_laser_figure
