#include "chapters/common/far_pattern.h"

namespace fanlight::chapters::many_slits_figure {

constexpr Box room{{0, -7}, {11, 7}};

/// The spacing is in nanometres. Each slit is 500 nm wide, unless the spacing is far from that.
SlitPattern slitsWith(int count, double spacing) {
    return {count, std::clamp(500.0, spacing / 12, spacing / 3), spacing};
}

/// It is empty if no direction has so large a sine.
std::optional<double> degreesWithSine(double sine) {
    return sine <= 1 ? std::optional(degrees(angleWithSine(sine))) : std::nullopt;
}

/// Small angles need more places.
int decimalsFor(double sine) {
    return std::clamp(-static_cast<int>(std::floor(std::log10(sine * 2))), 1, 8);
}

QString describe(int count, double spacing, std::optional<double> wavelength) {
    const double sine = wavelength.value_or(700) / spacing;
    const auto shown = [&](double it) { return inDegrees(angleWithSine(it), decimalsFor(sine)); };
    if (!wavelength)
        return sine > 1 ? tr("The slits are so close that red light has no first order.")
                        : tr("The first order spreads from violet at %1 to red at %2.")
                              .arg(shown(400 / spacing), shown(sine));
    if (sine > 1)
        return tr("The slits are less than a wavelength apart, so there is no first order.");
    return tr("The waves from the %L1 slits are in phase straight ahead, and again at %2 to each "
              "side.")
        .arg(count)
        .arg(shown(sine));
}

FigureOutput show(const Values& values) {
    const double wavelength = values["wavelength"];
    const double spacing = values["spacing"];
    const int order = values.whole("order");
    const bool isWhite = values.isOn("white");
    const std::optional<double> colour = isWhite ? std::nullopt : std::optional(wavelength);
    const SlitPattern slits = slitsWith(values.whole("slits"), 1000 * spacing);
    const double sine = wavelength / slits.spacing;
    // Orders that are too close to see are drawn further apart. Slits that are much closer than a
    // wavelength all give the same picture.
    const double typical = colour.value_or(550);
    const bool isEnlarged = slits.spacing > 20 * typical;
    const double drawnSpacing = isEnlarged ? 8 * typical : std::max(slits.spacing, typical / 2);
    const FarPattern pattern(slitsWith(slits.count, drawnSpacing), colour, 1);

    Diagram diagram{.view = {{-2, room.min.y}, {room.max.x + 2.6, room.max.y + 1.2}},
                    .needsDark = true};
    if (isEnlarged)
        diagram.title = tr("With the angles enlarged");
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
    const double drawnSine = std::min(1.0, wavelength / drawnSpacing);
    if (order * wavelength <= drawnSpacing)
        diagram.arc({}, 6, 0, angleWithSine(std::min(1.0, order * drawnSine)),
                    {.ink = Role::Accent, .width = 1.3});
    diagram.handles.push_back(
        {directionAt(angleWithSine(drawnSine)) * std::min(9.0, 6.5 / drawnSine),
         [wavelength](Vec2 place, Values& changed) {
             changed.snap("spacing", wavelength / 1000 / std::max(0.01, unit(place).y));
         }});

    const bool isClose = sine < 0.05;
    const double shown = isClose ? degrees(4.5 * sine) : order * sine < 0.5 ? 30 : 90;
    Plot plot{.x = {tr("Direction"), -shown, shown, u"°"_s, isClose ? 0 : shown / 2},
              .y = {{}, 0, 104, u"%"_s, 25}};
    plot.series.push_back(
        {tr("Intensity at %1 nm").arg(number(wavelength, wavelength < 10 ? 3 : 0)),
         sampled(-shown, shown, 720,
                 [&](double angle) {
                     return 100 * fraunhofer(slits, directionAt(radians(angle)).y / wavelength) /
                            fraunhofer(slits, 0);
                 }),
         {.ink = hueOf(wavelength), .width = 1.3}});
    const int decimals = decimalsFor(sine);
    const int places = wavelength < 10 || slits.spacing < 10 ? 3 : 0;
    FigureOutput output{
        .panels = {{diagram, 1.4}, {plot}},
        .readouts = {measured("firstOrder", tr("First order"), degreesWithSine(sine), decimals,
                              u"°"_s, Role::Accent),
                     measured("lines", tr("Lines in a millimetre"), 1000 / spacing,
                              spacing > 100 ? 3 : 0),
                     measured("angle", tr("Angle of order %L1").arg(order),
                              degreesWithSine(order * wavelength / slits.spacing), decimals, u"°"_s,
                              Role::Accent),
                     measured("highest", tr("Highest order"),
                              std::floor(slits.spacing / wavelength), 0)},
        .description = describe(slits.count, slits.spacing, colour),
        .equation = {
            uR"(\sin \accent{θ} = \frac{n λ}{d} = \frac{%1 × %2 \text{ nm}}{%3 \text{ nm}} = %4)"_s
                .arg(number(order, 0), number(wavelength, places), number(slits.spacing, places),
                     number(order * sine, decimals + 2))}};
    // The lab has no X-rays or microwaves, and no gratings for them.
    if (wavelength >= 100 && wavelength <= 1e5 && spacing >= 0.01 && spacing <= 1000)
        output.bench = benchIn(Centimetre, {{-10, -10}, {24, 10}},
                               {laserAt({-6, 0}, 0, colour, 0.2),
                                scene::Grating{{Span::upright(4)}, 1000 / spacing},
                                scene::Screen{Span::between({15, -9}, {15, 9})}});
    return output;
}

const Listed listed([] {
    return Figure{
        u"many-slits"_s,
        18,
        tr("From two slits to a grating"),
        tr("Add more slits, or drag the first order"),
        {slider("slits", tr("Slits"), 2, 30, 1, 6),
         slider("spacing", tr("Spacing, d"), 1.5, 6, 0.05, 2.5, u"µm"_s).typedWithin(1e-4, 1e6),
         slider("wavelength", tr("Wavelength, λ"), 400, 700, 1, 532, u"nm"_s)
             .typedWithin(0.01, 1e9),
         toggle("white", tr("White light"), false),
         stepper("order", tr("Order, n"), 1, 5, 1).typedWithin(1, 100)},
        show};
});

} // namespace fanlight::chapters::many_slits_figure
