#include "chapters/content.h"

namespace fanlight::chapters::resolution_figure {

/// Angles are seconds of arc.
constexpr Box sky{{-7, -5.5}, {7, 5.5}};
constexpr Radians second = radians(1) / 3600;
constexpr double wavelength = 550e-6; ///< In millimetres, as the diameter is.
/// Where Airy's pattern first falls to nothing, over π.
constexpr double firstDarkRing = 1.21967;

FigureOutput show(const Values& values) {
    const double diameter = values["diameter"];
    const double half = values["separation"] / 2;
    const double limit = firstDarkRing * wavelength / diameter / second;
    constexpr double step = 0.025;
    std::vector<double> profile;
    for (int i = 0; i * step < 13; ++i)
        profile.push_back(airyPattern(pi * diameter * i * step * second / wavelength));
    const auto starAt = [&](double away) {
        const auto below = static_cast<std::size_t>(away / step);
        return mix(profile.at(below), profile.at(below + 1),
                   away / step - static_cast<double>(below));
    };
    // The stars are not in step, so it is their intensities that add.
    const auto bothAt = [&](Vec2 point) {
        return starAt(distance(point, {-half, 0})) + starAt(distance(point, {half, 0}));
    };
    const double peak = std::max(bothAt({}), bothAt({half, 0}));

    Diagram picture{.view = sky, .title = tr("Through the telescope"), .needsDark = true};
    drawField(picture, sky, 170, Rgb{0.85, 0.95, 1}, [&](Vec2 point) {
        const double edge =
            std::min(1.0, (sky.max.y - length(Vec2{point.x * 0.79, point.y})) / 1.5);
        return std::sqrt(bothAt(point) / peak) * edge;
    });
    picture.fact = Fact::Given;
    for (const double side : {-1.0, 1.0})
        picture.line({side * half, -3.3}, {side * half, -4.2}, {.ink = Role::Accent, .width = 1.3});
    picture.slideHandle({half, -4.6}, {2, 0}, "separation", values);

    Plot plot{.x = {tr("Seconds of arc"), -6, 6, {}, 3}, .y = {{}, 0, 112, u"%"_s, 25}};
    for (const double side : {-1.0, 1.0})
        plot.series.push_back(
            {side < 0 ? tr("Each star") : QString(),
             sampled(-6, 6, 200,
                     [&](double x) { return 100 * starAt(std::abs(x - side * half)) / peak; }),
             {.ink = Role::Refracted, .width = 1.2}});
    plot.series.push_back({tr("Both"),
                           sampled(-6, 6, 200,
                                   [&](double x) {
                                       return 100 * bothAt({x, 0}) / peak;
                                   }),
                           {.fill = 0.1}});
    return {{{picture, 1.3}, {plot}},
            {measured("limit", tr("Limit, in seconds of arc"), limit, 2, {}, Role::Refracted),
             fraction("between", tr("Light between the stars"), bothAt({}) / peak)},
            (2 * half >= limit ? tr("This telescope's limit is %1 seconds of arc. The stars are "
                                    "further apart, so they are resolved.")
                               : tr("This telescope's limit is %1 seconds of arc. The stars are "
                                    "closer, so their discs run together."))
                .arg(number(limit, 2))};
}

const Listed listed([] {
    return Figure{u"resolution"_s,
                  18,
                  tr("Two stars, or one?"),
                  tr("Drag the stars apart"),
                  {slider("separation", tr("Apart, in seconds of arc"), 0, 6, 0.05, 4),
                   slider("diameter", tr("Width of the telescope"), 30, 200, 1, 80, u"mm"_s)},
                  show};
});

} // namespace fanlight::chapters::resolution_figure
