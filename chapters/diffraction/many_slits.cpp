#include "chapters/common/far_pattern.h"

namespace fanlight::chapters::many_slits_figure {

constexpr Box room{{0, -7}, {11, 7}};
constexpr double slitWidth = 0.5; ///< In micrometres, as the spacing is.

FigureOutput show(const Values& values) {
    const double wavelength = values["wavelength"];
    const double spacing = values["spacing"];
    const bool isWhite = values.isOn("white");
    const SlitPattern slits{values.whole("slits"), 1000 * slitWidth, 1000 * spacing};
    const FarPattern pattern(slits, isWhite ? std::nullopt : std::optional(wavelength), 1);
    const double sine = wavelength / slits.spacing;

    Diagram diagram{.view = {{-2, room.min.y}, {room.max.x + 2.6, room.max.y + 1.2}},
                    .needsDark = true};
    // Spread out into a spectrum, light is far fainter than in the middle, so it is raised.
    const double gain = isWhite ? 1 + 0.3 * slits.count : 1;
    const auto seenAt = [&](Vec2 point, double cell) {
        const double run = length(point);
        const Rgb light = pattern.between((point.y - cell) / run, (point.y + cell) / run) * gain;
        return light * (1 / std::max(1.0, light.largest()));
    };
    drawColours(diagram, room, {160, 210}, [&](Vec2 point) { return seenAt(point, 0.04) * 0.5; });
    drawColours(diagram, {{room.max.x + 0.8, room.min.y}, {room.max.x + 2.2, room.max.y}}, {1, 420},
                [&](Vec2 point) {
                    return seenAt({room.max.x, point.y}, 0.015);
                });
    diagram.fact = Fact::Given;
    diagram.line({room.max.x, room.min.y}, room.max, {.width = 2});
    diagram.givenLabel(room.max + Vec2{1.5, 0}, tr("screen"), Role::Muted, {0, 1});
    drawRay(diagram, {{-9, 0}, {}}, {.ink = isWhite ? white : hueOf(wavelength), .width = 5},
            Fact::Incident);
    diagram.line({0, -2}, {0, 2}, {.ink = Role::Wall, .width = 4});
    diagram.fact = Fact::Traced;
    const Radians first = angleWithSine(sine);
    if (slits.count > 1)
        diagram.arc({}, 6, 0, first, {.ink = Role::Accent, .width = 1.3});
    diagram.handles.push_back({directionAt(first) * 9, [wavelength](Vec2 place, Values& changed) {
                                   changed.snap("spacing",
                                                wavelength / 1000 / std::max(0.01, unit(place).y));
                               }});

    Plot plot{.x = {tr("Direction"), -30, 30, u"°"_s, 15}, .y = {{}, 0, 104, u"%"_s, 25}};
    plot.series.push_back(
        {tr("Intensity at %1 nm").arg(number(wavelength, 0)),
         sampled(-30, 30, 720,
                 [&](double angle) {
                     return 100 * fraunhofer(slits, directionAt(radians(angle)).y / wavelength) /
                            fraunhofer(slits, 0);
                 }),
         {.ink = hueOf(wavelength), .width = 1.3}});
    return {
        .panels = {{diagram, 1.4}, {plot}},
        .readouts = {measured("firstOrder", tr("First order"), degrees(first), 1, u"°"_s,
                              Role::Accent),
                     measured("lines", tr("Lines in a millimetre"), 1000 / spacing, 0)},
        .description = isWhite ? tr("The first order spreads from violet at %1 to red at %2.")
                                     .arg(inDegrees(angleWithSine(400 / slits.spacing)),
                                          inDegrees(angleWithSine(700 / slits.spacing)))
                               : tr("The waves from the %L1 slits are in step straight ahead, and "
                                    "again at %2 to each side.")
                                     .arg(slits.count)
                                     .arg(inDegrees(first)),
        .equation =
            {uR"(\sin \accent{θ} = \frac{n λ}{d} = \frac{1 × %1 \text{ nm}}{%2 \text{ nm}} = %3)"_s
                 .arg(number(wavelength, 0), number(slits.spacing, 0), number(sine, 3))},
        .bench =
            benchIn(Centimetre, {{-10, -10}, {24, 10}},
                    {laserAt({-6, 0}, 0, isWhite ? std::nullopt : std::optional(wavelength), 0.2),
                     scene::Grating{{Span::upright(4)}, 1000 / spacing},
                     scene::Screen{Span::between({15, -9}, {15, 9})}})};
}

const Listed listed([] {
    return Figure{u"many-slits"_s,
                  18,
                  tr("From two slits to a grating"),
                  tr("Add more slits, or drag the first order"),
                  {slider("slits", tr("Slits"), 2, 30, 1, 6),
                   slider("spacing", tr("Spacing, d"), 1.5, 6, 0.05, 2.5, u"µm"_s),
                   slider("wavelength", tr("Wavelength, λ"), 400, 700, 1, 532, u"nm"_s),
                   toggle("white", tr("White light"), false)},
                  show};
});

} // namespace fanlight::chapters::many_slits_figure
