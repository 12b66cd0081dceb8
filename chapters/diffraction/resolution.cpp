#include "chapters/content.h"

namespace fanlight::chapters::resolution_figure {

/// In seconds of arc, unless the picture has to zoom.
constexpr Box sky{{-7, -5.5}, {7, 5.5}};
constexpr Radians second = radians(1) / 3600;
/// Where Airy's pattern first falls to nothing, over π.
constexpr double firstDarkRing = 1.21967;

/// One star's intensity, this many times the limit from its middle.
double intensityAt(double limits) {
    // So far out there is no light to speak of, and the sum would be long.
    return limits > 300 ? 0 : airyPattern(pi * firstDarkRing * limits);
}

FigureOutput show(const Values& values) {
    const double separation = values["separation"];
    const Radians angle = firstDarkRing * 1e-6 * values["wavelength"] / values["diameter"];
    const double limit = angle / second;
    const double largest = std::max(separation, limit);
    const double scale = largest > 6 || largest < 0.5 ? largest / 4 : 1;
    const double half = separation / 2 / scale;
    // A disc is never drawn too small to see.
    const double radius = std::max(0.15, limit / scale);
    constexpr double step = 0.025;
    std::vector<double> profile;
    for (int i = 0; i * step < 13; ++i)
        profile.push_back(intensityAt(i * step / radius));
    const auto starAt = [&](double away) {
        const auto below = static_cast<std::size_t>(away / step);
        return mix(profile.at(below), profile.at(below + 1),
                   away / step - static_cast<double>(below));
    };
    // The stars are not coherent, so it is their intensities that add.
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
    picture.slideHandle({half, -4.6}, {2 * scale, 0}, "separation", values);

    const double shown = 6 * scale;
    Plot plot{.x = {tr("Seconds of arc"), -shown, shown, {}, scale == 1 ? 3.0 : 0.0},
              .y = {{}, 0, 112, u"%"_s, 25}};
    for (const double side : {-1.0, 1.0})
        plot.series.push_back({side < 0 ? tr("Each star") : QString(),
                               sampled(-shown, shown, 200,
                                       [&](double x) {
                                           return 100 * starAt(std::abs(x / scale - side * half)) /
                                                  peak;
                                       }),
                               {.ink = Role::Refracted, .width = 1.2}});
    plot.series.push_back({tr("Both"),
                           sampled(-shown, shown, 200,
                                   [&](double x) {
                                       return 100 * bothAt({x / scale, 0}) / peak;
                                   }),
                           {.fill = 0.1}});

    const double middle = 2 * intensityAt(separation / 2 / limit);
    const bool hasRing = angle < 1;
    const auto placesFor = [](double value) {
        return std::clamp(2 - static_cast<int>(std::floor(std::log10(value))), 0, 9);
    };
    return {{{picture, 1.3}, {plot}},
            {measured("limit", tr("Limit, in seconds of arc"),
                      hasRing ? std::optional(limit) : std::nullopt, placesFor(limit), {},
                      Role::Refracted),
             fraction("between", tr("Light between the stars"),
                      middle / std::max(middle, 1 + intensityAt(separation / limit))),
             measured("angle", tr("Limit, in millionths of a radian"),
                      hasRing ? std::optional(1e6 * angle) : std::nullopt, placesFor(1e6 * angle),
                      {}, Role::Refracted)},
            !hasRing ? tr("The opening is too narrow for these waves, and shows no detail at all.")
                     : (separation >= limit
                            ? tr("This telescope's limit is %1 seconds of arc. The stars are "
                                 "further apart, so they are resolved.")
                            : tr("This telescope's limit is %1 seconds of arc. The stars are "
                                 "closer, so their discs run together."))
                           .arg(number(limit, placesFor(limit)))};
}

const Listed listed([] {
    return Figure{
        u"resolution"_s,
        18,
        tr("Two stars, or one?"),
        tr("Drag the stars apart"),
        {slider("separation", tr("Apart, in seconds of arc"), 0, 6, 0.05, 4).typedWithin(0, 36'000),
         slider("diameter", tr("Width of the telescope"), 30, 200, 1, 80, u"mm"_s)
             .typedWithin(0.1, 1e7),
         slider("wavelength", tr("Wavelength, λ"), 400, 700, 1, 550, u"nm"_s).typedWithin(10, 1e9)},
        show};
});

} // namespace fanlight::chapters::resolution_figure
