#include "chapters/content.h"
#include "optics/refraction.h"

namespace fanlight::chapters::gap_figure {

/// Lengths are micrometres. The light comes down through glass to a face at y = 0.
constexpr double wavelength = 0.6;
constexpr double index = 1.5;
constexpr Box tank{{-3.4, -2.1}, {3.4, 1.7}};
constexpr double waist = 0.85;

/// An endless wave's exact field, faded sideways to look like a beam.
void drawWave(Diagram& diagram, Vec2 angle, double gap, const LayerResponse& response,
              double time) {
    using namespace std::complex_literals;
    const double k = 2 * pi / wavelength;
    const double down = k * index * angle.x;
    const std::complex downInGap = k * std::sqrt(std::complex(1 - std::pow(index * angle.y, 2)));
    double rowAt = 99;
    std::complex<double> onward;
    std::complex<double> back;
    drawField(diagram, tank, 250, hueOf(1000 * wavelength), [&](Vec2 point) {
        if (std::exchange(rowAt, point.y) != point.y) {
            const double beyond = -point.y - gap;
            back = point.y > 0 ? response.reflected * std::polar(1.0, down * point.y) : 0;
            onward = point.y > 0  ? std::polar(1.0, -down * point.y)
                     : beyond > 0 ? response.transmitted * std::polar(1.0, down * beyond)
                                  : response.transmitted *
                                        (std::cos(downInGap * beyond) +
                                         1i * down / downInGap * std::sin(downInGap * beyond));
        }
        const double inGlass = point.y > 0 ? point.y : std::min(0.0, point.y + gap);
        const auto across = [&](double side) {
            const double off = (point.x * angle.x + side * inGlass * angle.y) / waist;
            return std::exp(-off * off);
        };
        const std::complex field = onward * across(1) + back * across(-1);
        return crestOpacity(
            0.7 * (field * std::polar(1.0, k * index * angle.y * point.x - 2 * pi * time)).real());
    });
}

FigureOutput show(const Values& values) {
    const Radians incidence = radians(values["angle"]);
    const double gap = values["gap"] / 1000;
    const LayerResponse response = responseOf({1, values["gap"]}, 1000 * wavelength, index, index,
                                              directionAt(incidence).y, false);
    const double crossing = std::norm(response.transmitted);

    Diagram diagram{.view = tank.grown(0.05), .needsDark = true, .fact = Fact::Given};
    for (const Box& block : {Box{{tank.min.x, 0}, tank.max}, Box{tank.min, {tank.max.x, -gap}}})
        diagram.outline(outlineOf(block), {.ink = Role::Glass, .width = 1.1, .fill = 0.12});
    diagram.fact = Fact::Traced;
    drawWave(diagram, directionAt(incidence), gap, response, values["time"]);
    diagram.givenLabel({tank.min.x, 0}, tr("glass"), Role::Glass, {1, 1});
    diagram.givenLabel({tank.min.x, -gap}, tr("glass"), Role::Glass, {1, -1});
    diagram.slideHandle({-2, -gap - 0.25}, {0, -1000}, "gap", values);

    const bool isPast = incidence > criticalAngle(index, 1);
    const scene::Material glass{nullptr, index};
    scene::Document bench = benchIn(
        Micrometre, {{-7, -4.5}, {7, 4.5}},
        {laserAt(directionAt(pi / 2 + incidence) * 4.5, incidence - pi / 2, 1000 * wavelength, 1.2),
         scene::HalfPlane{{.angle = 180}, glass}, scene::HalfPlane{{.at = {0, -gap}}, glass}});
    bench.waves.on = true;
    return {
        .panels = {{diagram}},
        .readouts = {fraction("crossing", tr("Light that crosses"), crossing, Role::Accent)},
        .description =
            gap == 0 ? tr("The blocks touch, so the light goes straight through.")
            : crossing < 1e-3
                ? tr("The light is totally reflected, and almost none reaches the second block.")
                : (isPast ? tr("Rays say that none can cross. But the wave "
                               "reaches over the gap, and %1 gets through.")
                          : tr("This is less than the critical angle, so rays "
                               "can cross too. %1 gets through."))
                      .arg(percent(crossing)),
        .bench = bench};
}

const Listed listed([] {
    return Figure{u"gap"_s,
                  16,
                  tr("A wave crosses a gap"),
                  tr("Drag the lower block"),
                  {slider("gap", tr("Width of the gap"), 0, 1400, 5, 200, u"nm"_s),
                   slider("angle", tr("Angle of incidence"), 30, 60, 0.5, 45, u"°"_s),
                   periodsSlider()},
                  show};
});

} // namespace fanlight::chapters::gap_figure
