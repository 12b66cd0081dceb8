#include "chapters/content.h"

namespace fanlight::chapters::single_slit_figure {

/// Lengths are wavelengths, from the middle of the slit.
constexpr Box tank{{-4, -8}, {24, 8}};
constexpr int cells = 10;
constexpr double widest = 10;
constexpr int reach = cells * static_cast<int>(tank.max.y + widest / 2 + 1);

/// The wavelets of a line of sources, summed from far below up to each height, for each column.
/// The wave from any slit is then the difference of two of these.
const std::vector<std::complex<double>>& summedWavelets() {
    static const std::vector sums = [] {
        std::vector<std::complex<double>> all;
        for (int column = 0; column < tank.max.x * cells; ++column) {
            std::complex<double> sum;
            for (int row = -reach; row <= reach; ++row) {
                all.push_back(sum);
                const Vec2 to = Vec2{column + 0.5, row + 0.5} / cells;
                const double r = length(to);
                sum += std::polar(to.x / (r * std::sqrt(r) * cells), 2 * pi * r - pi / 4) *
                       std::complex(1.0, 3 / (16 * pi * r));
            }
        }
        return all;
    }();
    return sums;
}

std::complex<double> waveAt(Vec2 point, double width) {
    if (point.x < 0)
        return std::polar(0.75, 2 * pi * point.x);
    const std::complex<double>* column =
        &summedWavelets()[static_cast<std::size_t>(point.x * cells) * (2 * reach + 1)];
    const auto sumTo = [&](double y) {
        const double place = y * cells + reach;
        const int below = static_cast<int>(place);
        return column[below] + (column[below + 1] - column[below]) * (place - below);
    };
    // The wave is drawn stronger as it spreads, or it would soon be too faint to see.
    return (sumTo(point.y + width / 2) - sumTo(point.y - width / 2)) *
           (0.75 + point.x / (6 * width));
}

FigureOutput show(const Values& values) {
    const double width = values["width"];
    const bool hasDark = width >= 1;
    const Radians dark = angleWithSine(std::min(1.0, 1 / width));
    // A slit that is too wide for the tank is seen from further off. The beam from any wide slit
    // has the same shape, once its length is squeezed.
    const bool isWide = width > widest;
    const double drawn = isWide ? 4 : width;
    Diagram diagram{.view = tank.grown(0.2), .needsDark = true};
    if (isWide)
        diagram.title = tr("From far off, with the angles enlarged");
    drawField(diagram, tank, static_cast<int>(tank.size().x) * cells, hueOf(532),
              [&, turn = std::polar(1.0, -2 * pi * values["time"])](Vec2 point) {
                  const std::complex<double> wave = waveAt(point, drawn);
                  return isWide ? 0.7 * std::abs(wave) : crestOpacity((wave * turn).real());
              });
    const Radians drawnDark = angleWithSine(std::min(1.0, 1 / drawn));
    diagram.fact = Fact::Given;
    for (const double side : {-1.0, 1.0}) {
        diagram.outline(Polygon{{{-0.3, side * drawn / 2},
                                 {0.15, side * drawn / 2},
                                 {0.15, side * tank.max.y},
                                 {-0.3, side * tank.max.y}}},
                        filled(Role::Wall));
        if (const auto line = clipped(Line{{}, directionAt(side * drawnDark) * 40}, tank);
            line && hasDark && values.isOn("marked"))
            drawVirtualRay(diagram, *line, Role::Accent);
    }
    diagram.slideHandle({0, drawn / 2 + 0.7}, {0, 2}, "width", values);

    const double shown = isWide ? 3.5 * degrees(dark) : 60;
    const int decimals = isWide ? static_cast<int>(std::log10(width)) + 1 : 1;
    Plot plot{.x = {tr("Direction"), -shown, shown, u"°"_s, isWide ? 0.0 : 30.0},
              .y = {{}, 0, 104, u"%"_s, 25}};
    const SlitPattern slit{1, width};
    plot.series.push_back({tr("Intensity, far away"),
                           sampled(-shown, shown, 240,
                                   [&](double angle) {
                                       return 100 *
                                              fraunhofer(slit, directionAt(radians(angle)).y) /
                                              fraunhofer(slit, 0);
                                   }),
                           {.ink = Role::Green, .fill = 0.2}});
    scene::Document bench =
        benchIn(Micrometre, {{-5, -6}, {15, 6}},
                {scene::Beam{{.at = {-4, 0}}, {532}, 8, 9}, scene::Slits{{}, 60, 1, 0.532 * width},
                 scene::Screen{Span::between({13, -5.5}, {13, 5.5})}});
    bench.waves.on = true;
    return {
        .panels = {{diagram, 1.9}, {plot}},
        .readouts = {measured("firstDark", tr("Angle of the first minimum"),
                              hasDark ? std::optional(degrees(dark)) : std::nullopt, decimals,
                              u"°"_s, Role::Accent)},
        .description = hasDark
                           ? tr("Far from the slit, the central beam spreads %1 to each side.")
                                 .arg(inDegrees(dark, decimals))
                           : tr("The slit is narrower than a wavelength, so the wave spreads in "
                                "every forward direction."),
        .equation = {uR"(\sin \accent{θ} = \frac{λ}{a} = \frac{1}{%1})"_s.arg(number(width, 1))},
        .bench = isWide ? std::nullopt : std::optional(bench)};
}

const Listed listed([] {
    return Figure{
        u"single-slit"_s,
        18,
        tr("Waves through a slit"),
        tr("Drag the edge of the slit"),
        {slider("width", tr("Width, in wavelengths"), 0.5, widest, 0.1, 4).typedWithin(0.1, 10'000),
         periodsSlider(), toggle("marked", tr("Mark the dark directions"), true)},
        show};
});

} // namespace fanlight::chapters::single_slit_figure
