#include "chapters/content.h"

namespace fanlight::chapters::slit_paths_figure {

constexpr double reach = 7;

FigureOutput show(const Values& values) {
    const Radians angle = radians(values["angle"]);
    const Vec2 along = directionAt(angle);
    const double spacing = values["spacing"];
    const double difference = 1000 * spacing * along.y;
    const double waves = difference / values["wavelength"];

    // The diagram is in micrometres, unless the slits would not fit.
    const double half = std::clamp(spacing, 1.5, 4.0) / 2;
    const double wave = values["wavelength"] / 1000 * (2 * half / spacing);
    const Vec2 upper{0, half};
    const Vec2 lower{0, -half};
    const double extra = 2 * half * along.y;
    const Vec2 foot = lower + along * extra;
    Diagram diagram{.view = {{-1.6, -3}, {9, std::max(5.9, 2.4 + reach * along.y)}},
                    .fact = Fact::Given};
    const Style plate{.ink = Role::Wall, .width = 5};
    constexpr double gap = 0.2;
    diagram.line({0, -2.9}, {0, -half - gap}, plate);
    diagram.line({0, gap - half}, {0, half - gap}, plate);
    diagram.line({0, half + gap}, {0, 3.6}, plate);
    drawDistance(diagram, {{-0.6, -half}, {-0.6, half}}, u"s"_s, Role::Text, {-1, 0}, Fact::Given);
    diagram.line(lower, lower + Vec2{4.4, 0}, {.ink = Role::Muted, .width = 1, .dashed = true});
    diagram.arc(lower, 3.8, 0, angle, {.ink = Role::Muted, .width = 1.5});
    diagram.givenLabel(lower + directionAt(angle / 2) * 3.9, u"θ"_s, Role::Text, {1, 0});

    diagram.fact = Fact::Traced;
    diagram.path({upper, lower, foot}, filled(Role::Accent, 0.14));
    const auto drawWave = [&](Vec2 slit, double length, Role role) {
        diagram.line(slit, slit + along * (length + 0.5), {.ink = role, .width = 1, .arrow = true});
        // Waves that are too short to draw are left as a ray.
        if (wave < 0.1)
            return;
        std::vector<Vec2> points =
            sampled(0, length, qRound(20 * length / std::min(wave, 1.0)),
                    [&](double x) { return 0.2 * std::sin(2 * pi * x / wave); });
        for (Vec2& point : points)
            point = slit + rotated(point, along);
        diagram.path(std::move(points), {.ink = role, .width = 2.5});
    };
    drawWave(upper, reach - 0.5, Role::Reflected);
    drawWave(lower, reach - 0.5 + extra, Role::Refracted);
    for (const double further : {0.0, reach - 0.5})
        diagram.line(upper + along * further, foot + along * further,
                     {.ink = Role::Muted, .width = 1.2, .dashed = true});
    diagram.line(lower, foot, {.ink = Role::Accent, .width = 6});
    diagram.label(mix(lower, foot, 0.5) - Vec2{0, 0.3}, u"s sin θ"_s, Role::Accent, {1, -1},
                  Fact::Traced);
    diagram.aimHandle(lower, angle, reach + extra + 0.4, "angle");

    const double miss = std::abs(waves - std::round(waves));
    return {.panels = {{diagram}},
            .readouts = {measured("difference", tr("Path difference"), difference, 0, u"nm"_s,
                                  Role::Accent),
                         measured("waves", tr("Path difference, in wavelengths"), waves, 2),
                         measured("phase", tr("Phase difference"), 360 * waves, 0, u"°"_s)},
            .description =
                (miss < 0.1 ? tr("The paths differ by %1 wavelengths, so this direction is bright.")
                 : miss > 0.4
                     ? tr("The paths differ by %1 wavelengths, so this direction is dark.")
                     : tr("The paths differ by %1 wavelengths, so this direction is between "
                          "bright and dark."))
                    .arg(number(waves, 2)),
            .equation = {
                uR"(\accent{s \sin θ} = %1 \text{ nm} × \sin %2 = \accent{%3 \text{ nm}})"_s.arg(
                    number(1000 * spacing, 0), inDegrees(angle), number(difference, 0))}};
}

const Listed listed([] {
    return Figure{
        u"slit-paths"_s,
        17,
        tr("The two paths, close to the slits"),
        tr("Drag the end of the lower ray"),
        {slider("angle", tr("Angle, θ"), 0, 32, 0.1, 20, u"°"_s).typedWithin(0, 89),
         slider("spacing", tr("Slit spacing, s"), 1.5, 4, 0.05, 2.4, u"µm"_s).typedWithin(0.1, 2e6),
         slider("wavelength", tr("Wavelength, λ"), 400, 700, 1, 600, u"nm"_s)
             .typedWithin(100, 1e9)},
        show};
});

} // namespace fanlight::chapters::slit_paths_figure
