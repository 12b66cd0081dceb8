#include "chapters/interference/thin_gap.h"

namespace fanlight::chapters::air_wedge_figure {

/// The slides are always drawn this long.
constexpr double drawnLength = 50;
constexpr double thickest = 12;
constexpr double mostFringes = 72;

void drawSideView(Diagram& diagram, const ThinGap& gap, const Values& values) {
    constexpr double base = 4;
    constexpr double slide = 2.4;
    constexpr double stretch = 0.6;
    const double rise = stretch * std::clamp(values["foil"], 1.0, thickest);
    const Vec2 raised{drawnLength, base + rise};
    const Style glass{.ink = Role::Glass, .width = 1.5, .fill = 0.2};
    diagram.outline(outlineOf(Box{{0, base - slide}, {drawnLength + 3, base}}), glass);
    diagram.path({{0, base}, raised, raised + Vec2{0, slide}, {0, base + slide}}, glass);
    if (gap.index > 1)
        diagram.path({{0, base}, {drawnLength, base}, raised}, filled(Role::S, 0.3));
    diagram.outline(outlineOf(Box{{drawnLength - 0.4, base}, raised + Vec2{3, 0}}),
                    filled(Role::Wall));
    diagram.givenLabel({drawnLength + 3, base + rise / 2}, tr("foil"), Role::Text, {1, 0});
    diagram.givenLabel({0, 13}, tr("from the side"), Role::Muted, {1, 1});
    diagram.slideHandle(raised + Vec2{1.5, 0}, {0, 1 / stretch}, "foil", values);

    const auto traced = drawAs(Fact::Traced, diagram);
    const auto roofAt = [&](double x) { return Vec2{x, base + rise * x / drawnLength}; };
    diagram.line({33, 16}, roofAt(33), {.ink = Role::Incident, .width = 2.5, .arrow = true});
    diagram.line(roofAt(34.5), {34.5, 16}, {.ink = Role::Reflected, .arrow = true});
    diagram.line({36, base}, {36, 16}, {.ink = Role::Refracted, .arrow = true});
}

FigureOutput show(const Values& values) {
    const ThinGap gap{values["n"]};
    const double wavelength = values["wavelength"];
    const double foil = values["foil"];
    const double length = values["length"];
    const double count = 2000 * gap.index * foil / wavelength;
    const double spacing = length / count;

    Diagram diagram{.view = {{-2, -15.5}, {59, 17}}, .needsDark = true, .fact = Fact::Given};
    drawSideView(diagram, gap, values);
    // Where the fringes would be too fine to see, only the thin end of the wedge is shown.
    const double shown = std::min(1.0, mostFringes / count);
    constexpr Box face{{0, -12}, {drawnLength, -4}};
    diagram.givenLabel({0, face.max.y}, tr("from above"), Role::Muted, {1, 1});
    drawDistance(diagram, {{0, -13}, {drawnLength, -13}},
                 (shown < 1 ? tr("the first %1 mm") : tr("L = %1 mm"))
                     .arg(number(shown * length, shown < 1 ? 2 : 0)),
                 Role::Muted, {0, -1}, Fact::Given);
    diagram.fact = Fact::Traced;
    const Rgb colour = hueOf(wavelength);
    drawColours(diagram, face, {720, 1}, [&](Vec2 point) {
        return colour * gap.brightnessAt(1000 * foil * shown * point.x / drawnLength, wavelength);
    });
    if (const double drawn = drawnLength / (count * shown);
        gap.reflects() && drawn <= drawnLength) {
        const double from = drawn * std::floor(0.5 * drawnLength / drawn);
        drawDistance(diagram, {{from, -3.2}, {from + drawn, -3.2}}, u"w"_s, Role::Accent, {0, 1},
                     Fact::Traced);
    }

    const auto ifSeen = [&](double value) {
        return gap.reflects() ? std::optional(value) : std::nullopt;
    };
    const int decimals = spacing < 0.1 ? 4 : 2;
    FigureOutput output{
        .panels = {{diagram}},
        .readouts = {measured("spacing", tr("Fringe spacing, w"), ifSeen(spacing), decimals,
                              u"mm"_s, Role::Accent),
                     measured("fringes", tr("Fringes along the wedge"), ifSeen(count), 1)},
        .description = gap.reflects() ? tr("The dark fringes are %1 mm apart, and %2 of these "
                                           "spaces fit along the wedge.")
                                            .arg(number(spacing, decimals), number(count, 1))
                                      : tr("The wedge matches the glass, so it reflects nothing."),
        .equation = {
            uR"(\accent{w} = \frac{λ L}{2 n d} = \frac{%1 \text{ nm} × %2 \text{ mm}}{2 × %3 × %4 \text{ µm}} = \accent{%5 \text{ mm}})"_s
                .arg(number(wavelength, 0), number(length, 0), number(gap.index, 2),
                     number(foil, 1), number(spacing, decimals))}};
    if (const double half = length / 2; gap.index == 1)
        output.bench = ThinGap::benchUnder(
            glassIn(Polygon{{{-half, 0}, {half, foil / 1000}, {half, half / 2}, {-half, half / 2}}},
                    {ThinGap::glass}),
            half, 0.95 * length, wavelength);
    return output;
}

const Listed listed([] {
    return Figure{u"air-wedge"_s,
                  17,
                  tr("A wedge between two slides"),
                  tr("Drag the top of the foil"),
                  {slider("foil", tr("Thickness of the foil, d"), 1, thickest, 0.1, 4, u"µm"_s)
                       .typedWithin(0.1, 1000),
                   slider("length", tr("Length, L"), 20, 100, 1, 50, u"mm"_s).typedWithin(5, 1000),
                   slider("wavelength", tr("Wavelength, λ"), 400, 700, 1, 600, u"nm"_s)
                       .typedWithin(200, 15'000),
                   slider("n", tr("Index in the wedge, n"), 1, 1.45, 0.01, 1).typedWithin(1, 3)},
                  show};
});

} // namespace fanlight::chapters::air_wedge_figure
