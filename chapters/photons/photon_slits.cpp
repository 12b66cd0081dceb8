#include "chapters/common/far_pattern.h"
#include "optics/clicks.h"

namespace fanlight::chapters::photon_slits_figure {

/// Lengths are millimetres.
constexpr Box screen{{-15, -7}, {15, 7}};
constexpr double wavelength = 550e-6;
constexpr double screenDistance = 1500;
constexpr double spacing = 0.22;
constexpr double fringe = wavelength * screenDistance / spacing;
constexpr int most = 8000;

constexpr int steps = 300;

/// The wave's intensity, against that in the middle.
double chanceAt(int slits, double x) {
    static const auto patternOf = [](int count) {
        return traceFarPattern({count, 0.04, spacing}, screen.max.x / screenDistance / wavelength,
                               steps);
    };
    static const std::array patterns{patternOf(1), patternOf(2)};
    return patterns.at(slits - 1).at(
        std::min(static_cast<int>(std::abs(x) / screen.max.x * steps), steps - 1));
}

std::vector<Vec2> landingsWith(int slits) {
    Bitmap light{2 * steps, 1};
    for (int column = 0; column < light.columns; ++column)
        light.at(column, 0) = white * chanceAt(slits, mix(screen.min.x, screen.max.x,
                                                          (column + 0.5) / light.columns));
    std::vector<Vec2> landings;
    for (const Click& click : clicksOn(light, most, 20))
        landings.push_back({mix(screen.min.x, screen.max.x, click.place.x),
                            mix(screen.min.y, screen.max.y, click.place.y)});
    return landings;
}

Diagram screenWith(std::span<const Vec2> landings) {
    constexpr int columns = 420;
    constexpr int rows = 196;
    Diagram diagram{.view = screen.grown(0.6), .needsDark = true};
    Raster dots{.box = screen,
                .columns = columns,
                .ink = hueOf(550),
                .opacities = std::vector<float>(std::size_t{columns} * rows)};
    // The first few are drawn larger, or they could be missed.
    const int size = landings.size() < 400 ? 3 : landings.size() < 2500 ? 2 : 1;
    for (const Vec2 place : landings) {
        const Vec2 cell =
            Vec2{place.x - screen.min.x, screen.max.y - place.y} * (columns / screen.size().x);
        for (int i = 0; i < size * size; ++i)
            dots.opacities[std::min(static_cast<int>(cell.y) + i / size, rows - 1) * columns +
                           std::min(static_cast<int>(cell.x) + i % size, columns - 1)] = 1;
    }
    diagram.shapes.emplace_back(std::move(dots));
    diagram.fact = Fact::Given;
    diagram.outline(outlineOf(screen), {.ink = Role::Muted, .width = 1});
    diagram.fact = Fact::Traced;
    diagram.outline(Circle{landings.back(), 0.5}, {.ink = Role::Accent, .width = 1.5});
    return diagram;
}

FigureOutput show(const Values& values) {
    static const std::array all{landingsWith(1), landingsWith(2)};
    const int slits = values.isOn("covered") ? 1 : 2;
    const int count = values.whole("photons");
    const std::span landings = std::span(all.at(slits - 1)).first(count);

    constexpr int bins = 60;
    const double bin = screen.size().x / bins;
    std::array<int, bins> counts{};
    int inDark = 0;
    for (const Vec2 place : landings) {
        ++counts.at(static_cast<std::size_t>((place.x - screen.min.x) / bin));
        inDark += std::abs(std::remainder(place.x, fringe)) > fringe / 4 ? 1 : 0;
    }
    Series counted{tr("Counted"), {}, {.ink = Role::Green, .width = 1, .fill = 0.3}};
    double chances = 0;
    for (int i = 0; i < bins; ++i) {
        for (const int edge : {i, i + 1})
            counted.points.push_back({screen.min.x + edge * bin, 1.0 * counts.at(i)});
        chances += chanceAt(slits, screen.min.x + (i + 0.5) * bin);
    }
    Plot plot{.x = {tr("Place (mm)"), screen.min.x, screen.max.x, {}, 10},
              .y = {{}, 0, std::max(5.0, 1.4 * count / chances)}};
    plot.series = {counted,
                   {tr("The wave"),
                    sampled(screen.min.x, screen.max.x, 180,
                            [&](double x) { return count * chanceAt(slits, x) / chances; }),
                    {.ink = Role::Reflected, .width = 1.5}}};
    const double share = 1.0 * inDark / count;
    return {{{screenWith(landings), 1.6}, {plot}},
            {fraction("inDark", tr("In the darker halves of the fringes"), share)},
            count == 1
                ? tr("One photon has arrived, at one place.")
                : (slits == 1 ? tr("%L1 photons have come through one slit, each on its own.")
                              : tr("%L1 photons have come through the two slits, each on its own."))
                      .arg(count)};
}

const Listed listed([] {
    Parameter photons = slider("photons", tr("Photons"), 1, most, 1, 3000);
    photons.logarithmic = true;
    photons.playSeconds = 14;
    return Figure{u"photon-slits"_s,
                  20,
                  tr("Two slits, one photon at a time"),
                  tr("Press play"),
                  {photons, toggle("covered", tr("Cover one slit"), false)},
                  show};
});

} // namespace fanlight::chapters::photon_slits_figure
