#include "chapters/photons/photocell.h"

#include "model/drawing/plot.h"
#include "optics/photons.h"
#include "optics/sampling.h"

namespace fanlight::chapters {

namespace {

constexpr double plateAt = -3;
constexpr double cellGap = 6;
constexpr Vec2 photocellLamp{1.6, 3.1};

double fractionOf(double value) {
    return value - std::floor(value);
}

void drawPhotons(Diagram& diagram, const Photocell& cell, int count, double time) {
    const Rgb colour = hueOf(cell.wavelength);
    diagram.path({photocellLamp, {plateAt, 1.2}, {plateAt, -1.2}},
                 filled(colour, 0.04 + 0.02 * std::min(cell.milliwatts, 8.0)));
    for (int photon = 1; photon <= count; ++photon) {
        const Vec2 target{plateAt, 2.2 * vanDerCorput<2>(photon) - 1.1};
        const Vec2 middle =
            mix(photocellLamp, target, 0.1 + 0.84 * fractionOf(vanDerCorput<3>(photon) + time));
        std::vector<Vec2> wiggle = sampled(-0.32, 0.32, 32, [&](double x) {
            return 0.09 * std::exp(-22 * x * x) *
                   directionAt(x * 16'000 / std::max(cell.wavelength, 200.0)).y;
        });
        for (Vec2& point : wiggle)
            point = middle + rotated(point, unit(target - photocellLamp));
        diagram.path(wiggle, {.ink = colour, .width = 1.5});
    }
    drawBulb(diagram, {photocellLamp, 0.3}, unit(photocellLamp - Vec2{plateAt, 0}),
             cell.milliwatts > 0 ? std::optional(colour) : std::nullopt);
}

/// Each is thrown against the voltage as a ball is thrown upward. The first has the most energy.
void drawElectrons(Diagram& diagram, double most, double voltage, int count, double time) {
    const auto result = drawAs(Fact::Traced, diagram);
    for (int electron = 0; electron < count; ++electron) {
        const double energy = most * (1 - 1.0 * electron / count) + 1e-9;
        const double speed = std::sqrt(energy);
        const double flight =
            energy > voltage ? 1 / (speed + std::sqrt(energy - voltage)) : 2 * speed / voltage;
        const double now = flight * fractionOf(vanDerCorput<3>(electron + 1) + time);
        const double y = 2.2 * vanDerCorput<2>(electron + 1) - 1.1;
        const double furthest = energy > voltage ? 1 : energy / voltage;
        diagram.line({plateAt, y}, {plateAt + cellGap * furthest, y},
                     {.ink = Role::Refracted, .width = 1, .opacity = 0.3});
        diagram.outline(Circle{{plateAt + cellGap * now * (2 * speed - voltage * now), y}, 0.09},
                        filled(Role::Refracted));
    }
}

} // namespace

double Photocell::current() const {
    const std::optional<double> stopping = stoppingVoltage(wavelength, workFunction);
    return stopping ? milliwatts / photonEnergy(wavelength) * shareCrossing(*stopping, voltage) : 0;
}

Diagram Photocell::draw(double time) const {
    Diagram diagram{.view = {{-5.4, -4.9}, {5.4, 3.8}}, .needsDark = true, .fact = Fact::Given};
    diagram.outline(Outline{{{-3.2, 1.6}, {-3.2, -1.6}, {3.2, -1.6}, {3.2, 1.6}}, {0.6, 0, 0.6, 0}},
                    {.ink = Role::Glass, .width = 1.3, .fill = 0.06});
    const double right = plateAt + cellGap;
    diagram.path({{plateAt, 0}, {-4.8, 0}, {-4.8, -2.7}, {4.8, -2.7}, {4.8, 0}, {right, 0}},
                 {.ink = Role::Muted, .width = 1.1});
    const int photons =
        static_cast<int>(std::min(26.0, std::ceil(10 * milliwatts / photonEnergy(wavelength))));
    drawPhotons(diagram, *this, photons, time);
    if (const std::optional<double> most = stoppingVoltage(wavelength, workFunction))
        drawElectrons(diagram, *most, voltage, photons, time);
    diagram.line({plateAt - 0.08, -1.2}, {plateAt - 0.08, 1.2}, {.ink = Role::Text, .width = 7});
    diagram.line({right + 0.05, -1.2}, {right + 0.05, 1.2}, {.ink = Role::Wall, .width = 4});
    diagram.givenLabel({plateAt, 1.6}, chapters::tr("metal"), Role::Text, {-0.5, 1});
    const auto meter = [&](double x, const QString& reading, Role role) {
        const Box box{{x - 1.2, -3.15}, {x + 1.2, -2.25}};
        diagram.outline(outlineOf(box), filled(Role::Paper));
        diagram.outline(outlineOf(box), {.ink = role, .width = 1.1});
        diagram.label(box.centre(), reading, role);
    };
    meter(-2, withUnit(number(voltage, 2), u"V"_s), Role::S);
    meter(
        2,
        withUnit(current() > 0 && current() < 5e-4 ? u'<' + number(0.001, 3) : number(current(), 3),
                 chapters::tr("µA")),
        Role::Refracted);
    return diagram;
}

} // namespace fanlight::chapters
