#include "chapters/content.h"

namespace fanlight::chapters::real_slits_figure {

constexpr Box card{{-10, 4.9}, {10, 6.7}};
constexpr Box strip{{-10, 1.3}, {10, 3.2}};
constexpr Box graph{{-10, -5.4}, {10, -0.4}};

/// All of its lengths are in millimetres.
struct Bench {
    SlitPattern slits;
    double wavelength = 0;
    double toScreen = 0;

    /// Where the first minimum of one slit falls on the screen, if there is one.
    [[nodiscard]] std::optional<double> findFirstDark() const {
        if (wavelength >= slits.slitWidth)
            return std::nullopt;
        const Vec2 way = directionAt(angleWithSine(wavelength / slits.slitWidth));
        return toScreen * way.y / way.x;
    }
    /// The first order that falls on a minimum of one slit, if any does.
    [[nodiscard]] std::optional<double> findMissingOrder() const {
        for (int dark = 1; slits.count > 1 && dark <= 1000 && dark * wavelength < slits.slitWidth;
             ++dark)
            if (const double order = dark * slits.spacing / slits.slitWidth;
                std::abs(order - std::round(order)) < 1e-6)
                return std::round(order);
        return std::nullopt;
    }
    /// How much of the screen is shown on each side. It changes only when the pattern must fit.
    [[nodiscard]] double halfShown() const {
        constexpr double usual = 60;
        const double dark = std::min(findFirstDark().value_or(3 * toScreen), 3 * toScreen);
        return usual * std::exp2(dark > usual ? std::ceil(std::log2(dark / usual))
                                              : std::min(0.0, std::floor(std::log2(dark / 10))));
    }
};

int decimalsFor(double value) {
    return std::clamp(2 - static_cast<int>(std::floor(std::log10(value))), 0, 8);
}

Readout inMillimetres(const char* id, const QString& label, std::optional<double> value,
                      Role role) {
    return measured(id, label, value, decimalsFor(value.value_or(1)), u"mm"_s, role);
}

void drawCard(Diagram& diagram, const SlitPattern& slits, Rgb colour) {
    const auto given = drawAs(Fact::Given, diagram);
    const double scale = std::clamp(16.0, 0.3 / slits.extent(), 18 / slits.extent());
    diagram.outline(outlineOf(card), filled(Role::Wall, 0.45));
    for (int slit = 0; slit < slits.count; ++slit) {
        const double x = (slit - (slits.count - 1) / 2.0) * slits.spacing * scale;
        const double half = std::max(0.02, slits.slitWidth * scale / 2);
        diagram.outline(outlineOf(Box{{x - half, card.min.y + 0.2}, {x + half, card.max.y - 0.2}}),
                        filled(colour));
    }
    diagram.givenLabel({card.min.x, card.max.y}, tr("the card, enlarged"), Role::Muted, {1, 1});
}

void drawScale(Diagram& diagram, double half) {
    const auto given = drawAs(Fact::Given, diagram);
    const Style style{.ink = Role::Muted, .width = 1};
    diagram.line(graph.min, {graph.max.x, graph.min.y}, style);
    for (int mark = -3; mark <= 3; ++mark) {
        const Vec2 at{graph.max.x * mark / 3, graph.min.y};
        diagram.line(at, at - Vec2{0, 0.25}, style);
        if (mark % 3 == 0 || half >= 15)
            diagram.givenLabel(
                at - Vec2{0, 0.2},
                mark == 0 ? withUnit(number(0, 0), u"mm"_s)
                          : number(half * std::abs(mark) / 3, half >= 15 ? 0 : decimalsFor(half)),
                Role::Muted, {0, -1});
    }
}

Diagram draw(const Bench& bench, Rgb colour) {
    const SlitPattern one{1, bench.slits.slitWidth};
    const double half = bench.halfShown();
    const double perUnit = half / strip.max.x;
    const auto shareAt = [&](const SlitPattern& slits, double x) {
        return fraunhofer(slits, unit({bench.toScreen, x * perUnit}).y / bench.wavelength) /
               fraunhofer(slits, 0);
    };
    // Fringes that are too fine to draw are blended, as an eye would blend them.
    const double peaks = 2 * half / bench.toScreen * bench.slits.extent() / bench.wavelength;
    const bool isBlended = peaks > 200;
    const SlitPattern& drawn = isBlended ? one : bench.slits;

    Diagram diagram{.view = {{-11, -6.8}, {11, 7.9}}, .needsDark = true};
    drawCard(diagram, bench.slits, colour);
    drawColours(diagram, strip, {1200, 1},
                [&](Vec2 point) { return colour * std::pow(shareAt(drawn, point.x), 0.75); });
    diagram.givenLabel({strip.min.x, strip.max.y}, tr("the screen"), Role::Muted, {1, 1});
    const auto curveOf = [&](const SlitPattern& slits, int steps) {
        return sampled(graph.min.x, graph.max.x, steps,
                       [&](double x) { return mix(graph.min.y, graph.max.y, shareAt(slits, x)); });
    };
    std::vector<Vec2> curve = curveOf(drawn, std::max(400, isBlended ? 0 : qRound(8 * peaks)));
    diagram.path(curve, {.ink = colour, .width = 1});
    curve.insert(curve.end(), {{graph.max.x, graph.min.y}, graph.min});
    diagram.path(curve, filled(colour, 0.25));
    if (bench.slits.count > 1)
        diagram.path(curveOf(one, 240), {.ink = Role::S, .width = 1.8, .dashed = true});
    diagram.givenLabel({graph.min.x, graph.centre().y}, tr("intensity"), Role::Muted, {1, 0});
    drawScale(diagram, half);

    const double x = std::min(bench.findFirstDark().value_or(2 * half) / perUnit, 2 * strip.max.x);
    if (x <= strip.max.x) {
        drawDistance(diagram, {{-x, 0.85}, {x, 0.85}}, tr("central maximum"), Role::Accent, {0, -1},
                     Fact::Traced);
        diagram.handles.push_back(
            {{x, 0.85}, [bench, perUnit](Vec2 place, Values& changed) {
                 const double y = std::clamp(place.x, 1.8, 9.5) * perUnit;
                 changed.snap("width", 1000 * bench.wavelength / unit({bench.toScreen, y}).y);
             }});
    }
    return diagram;
}

/// There is none for waves or slits that the lab has no parts for.
std::optional<scene::Document> benchFor(const Bench& bench, double nanometres) {
    const SlitPattern& slits = bench.slits;
    if (nanometres < 100 || nanometres > 1e5 || slits.slitWidth < 0.005 || slits.extent() > 10 ||
        bench.toScreen > 20'000)
        return std::nullopt;
    const double run = bench.toScreen;
    const double half = std::max(20.0, run / 10);
    return benchIn(Millimetre, {{-0.3 * run, -2 * half}, {1.2 * run, 2 * half}},
                   {laserAt({-run / 10, 0}, 0, nanometres),
                    scene::Slits{{}, half, slits.count, slits.slitWidth, slits.spacing},
                    scene::Screen{Span::between({run, -half}, {run, half})}});
}

FigureOutput show(const Values& values) {
    SlitPattern slits{values.whole("slits"), values["width"] / 1000, values["spacing"] / 1000};
    // Slits that touch or overlap are one wide slit.
    if (slits.spacing <= slits.slitWidth)
        slits = {1, slits.extent(), slits.spacing};
    const double nanometres = values["wavelength"];
    const Bench bench{slits, nanometres / 1e6, 1000 * values["distance"]};
    const double sine = bench.wavelength / slits.slitWidth;
    const std::optional<double> dark = bench.findFirstDark();
    const bool isOne = slits.count == 1;
    const double ratio = slits.spacing / slits.slitWidth;
    const double fringes =
        2 * std::ceil(slits.spacing / std::max(slits.slitWidth, bench.wavelength) - 1e-9) - 1;

    const Readout central = inMillimetres("central", tr("Width of the central maximum"),
                                          dark ? std::optional(2 * *dark) : dark, Role::Accent);
    return {
        .panels = {{draw(bench, hueOf(nanometres))}},
        .readouts = {measured("firstDark", tr("Angle of the first minimum"),
                              dark ? std::optional(degrees(angleWithSine(sine))) : dark,
                              decimalsFor(degrees(std::min(1.0, sine))), u"°"_s),
                     central,
                     inMillimetres(
                         "fringeSpacing", tr("Fringe spacing, at the middle"),
                         isOne || bench.wavelength >= slits.spacing
                             ? std::nullopt
                             : std::optional(bench.wavelength * bench.toScreen / slits.spacing),
                         Role::Text),
                     measured("fringes", tr("Fringes in the central maximum"),
                              isOne ? std::nullopt : std::optional(fringes), 0),
                     measured("missing", tr("First missing order"), bench.findMissingOrder(), 0, {},
                              Role::S)},
        .description =
            !dark ? tr("A slit that is no wider than the wavelength sends light in every forward "
                       "direction.")
            : isOne
                ? tr("There is one opening, and its central maximum is %1 wide.").arg(central.shown)
                : tr("The central maximum is %1 wide, and holds %2 bright fringes.")
                      .arg(central.shown, number(fringes, 0)),
        .equation = {isOne
                         ? uR"(\sin θ = \frac{λ}{a} = \frac{%1 \text{ µm}}{%2 \text{ µm}} = %3)"_s
                               .arg(number(nanometres / 1000, 3), number(1000 * slits.slitWidth, 1),
                                    number(sine, decimalsFor(sine)))
                         : uR"(\frac{s}{a} = \frac{%1 \text{ µm}}{%2 \text{ µm}} = \s{%3})"_s.arg(
                               number(values["spacing"], 1), number(values["width"], 1),
                               number(ratio, 2))},
        .bench = benchFor(bench, nanometres)};
}

const Listed listed([] {
    return Figure{
        u"real-slits"_s,
        18,
        tr("Slits that have a width"),
        tr("Drag the edge of the central maximum"),
        {slider("width", tr("Slit width, a"), 20, 100, 1, 50, u"µm"_s).typedWithin(0.1, 2e6),
         slider("spacing", tr("Slit spacing, s"), 100, 500, 5, 200, u"µm"_s).typedWithin(0.3, 1e7),
         stepper("slits", tr("Slits"), 1, 5, 2),
         slider("wavelength", tr("Wavelength, λ"), 400, 700, 1, 532, u"nm"_s).typedWithin(1, 1e9),
         slider("distance", tr("To the screen, D"), 0.5, 3, 0.05, 2, u"m"_s)
             .typedWithin(0.01, 1000)},
        show};
});

} // namespace fanlight::chapters::real_slits_figure
