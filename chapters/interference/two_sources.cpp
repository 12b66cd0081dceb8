#include "chapters/content.h"

namespace fanlight::chapters::two_sources_figure {

/// Lengths are micrometres.
constexpr Box tank{{-1.2, -4.4}, {12, 4.4}};

FigureOutput show(const Values& values) {
    const double wavelength = values["wavelength"] / 1000;
    const std::array sources{Vec2{0, values["spacing"] / 2}, Vec2{0, -values["spacing"] / 2}};
    const Vec2 probe{tank.max.x, values["place"]};
    const bool inStep = values.isOn("inStep");
    const double time = values["time"];
    // Separate lamps slip against each other at random. Here that happens once a period.
    const double slip = inStep ? 0 : Random(static_cast<std::uint64_t>(time) + 5).between(0, 1);
    const auto pathDifferenceAt = [&](Vec2 point) {
        return (distance(point, sources[1]) - distance(point, sources[0])) / wavelength;
    };
    const auto intensityAt = [&](Vec2 point) {
        return 2 + (inStep ? 2 * std::cos(2 * pi * pathDifferenceAt(point)) : 0);
    };

    const Rgb colour = hueOf(values["wavelength"]);
    Diagram diagram{.view = {tank.min, tank.max + Vec2{1.2, 0}}, .needsDark = true};
    drawField(diagram, tank, 260, colour, [&, averaged = values.isOn("averaged")](Vec2 point) {
        const double fading = 1 / std::sqrt(1.5 + 0.3 * length(point));
        if (averaged)
            return fading * 0.4 * intensityAt(point);
        return crestOpacity(
            0.75 * fading *
            (std::cos(2 * pi * (distance(point, sources[0]) / wavelength - time)) +
             std::cos(2 * pi * (distance(point, sources[1]) / wavelength - time + slip))));
    });
    drawColours(diagram, {{probe.x, tank.min.y}, {probe.x + 0.8, tank.max.y}}, {1, 200},
                [&](Vec2 point) {
                    return colour * (intensityAt({probe.x, point.y}) / 4);
                });
    diagram.fact = Fact::Given;
    for (const auto& [source, role] :
         {std::pair{sources[0], Role::Reflected}, {sources[1], Role::Refracted}}) {
        diagram.line(source, probe, {.ink = role, .width = 1.5});
        diagram.outline(Circle{source, 0.14}, filled(Role::Incident));
    }
    diagram.slideHandle(probe + Vec2{0.4, 0}, {0, 1}, "place", values);
    diagram.slideHandle(sources[0] - Vec2{0.55, 0}, {0, 2}, "spacing", values);

    const double difference = std::abs(pathDifferenceAt(probe));
    const double intensity = intensityAt(probe);
    const scene::Light light{values["wavelength"]};
    scene::Document bench =
        benchIn(Micrometre, tank.grown(2),
                {scene::Point{{.at = sources[0]}, light}, scene::Point{{.at = sources[1]}, light},
                 scene::Screen{Span::between({probe.x, -5.5}, {probe.x, 5.5})}});
    bench.waves.on = true;
    return {
        .panels = {{diagram}},
        .readouts = {measured("difference", tr("Path difference, in wavelengths"), difference, 2),
                     measured("intensity", tr("Intensity, against one source"), intensity, 2,
                              u"×"_s)},
        .description =
            !inStep ? tr("The pattern keeps jumping, so on average the screen is evenly lit.")
                    : (intensity > 3.5   ? tr("The paths differ by %1 wavelengths. Crest meets "
                                                "crest, so this place is bright.")
                       : intensity < 0.5 ? tr("The paths differ by %1 wavelengths. Crest meets "
                                              "trough, so this place is dark.")
                                         : tr("The paths differ by %1 wavelengths. This place is "
                                              "between bright and dark."))
                          .arg(number(difference, 2)),
        .bench = bench};
}

const Listed listed([] {
    return Figure{
        u"two-sources"_s,
        17,
        tr("Ripples from two sources"),
        tr("Drag along the screen, or move the sources"),
        {slider("place", tr("Place on the screen"), -4.2, 4.2, 0.01, 0, u"µm"_s),
         slider("spacing", tr("Between the sources"), 0.8, 5, 0.05, 2.4, u"µm"_s)
             .typedWithin(0.1, 8.5),
         slider("wavelength", tr("Wavelength"), 400, 700, 1, 600, u"nm"_s).typedWithin(250, 10'000),
         periodsSlider(), toggle("inStep", tr("Coherent"), true),
         toggle("averaged", tr("Average"), false)},
        show};
});

} // namespace fanlight::chapters::two_sources_figure
