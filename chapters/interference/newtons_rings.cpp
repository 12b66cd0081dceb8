#include "chapters/interference/thin_gap.h"
#include "optics/surface_colour.h"

namespace fanlight::chapters::newtons_rings_figure {

/// The colour of a gap in white light, from its thickness times its index. Thick gaps are all grey.
Rgb colourInWhite(double nanometres) {
    constexpr double step = 8;
    constexpr int steps = 400;
    static const std::vector<Rgb> colours = [] {
        std::vector<Rgb> all;
        for (int i = 0; i <= steps; ++i)
            all.push_back(colourOfShare(
                [&](double at) { return 0.9 * ThinGap().brightnessAt(i * step, at); }));
        return all;
    }();
    const double place = std::min(nanometres / step, steps - 1.0);
    const auto below = static_cast<std::size_t>(place);
    return mix(colours[below], colours[below + 1], place - std::floor(place));
}

/// The rings from above fill the unit circle, and the lens is drawn from the side, over them.
void drawSideView(Diagram& diagram, const ThinGap& gap, double curvature, double ring) {
    constexpr double base = 1.26;
    const double sag = 0.3 / std::clamp(curvature, 1.0, 3.0);
    const Style glass{.ink = Role::Glass, .width = 1.5, .fill = 0.2};
    std::vector<Vec2> face = sampled(-1, 1, 40, [&](double x) { return base + sag * x * x; });
    if (gap.index > 1) {
        std::vector<Vec2> liquid = face;
        liquid.insert(liquid.end(), {{1, base}, {-1, base}});
        diagram.path(std::move(liquid), filled(Role::S, 0.3));
    }
    face.insert(face.end(), {{1, base + 0.36}, {-1, base + 0.36}});
    diagram.path(std::move(face), glass);
    diagram.outline(outlineOf(Box{{-1, base - 0.13}, {1, base}}), glass);
    diagram.givenLabel({-1.03, base + 0.24}, tr("lens"), Role::Glass, {-1, 0});
    diagram.givenLabel({-1.03, base - 0.07}, tr("flat glass"), Role::Glass, {-1, 0});
    diagram.line({ring, base}, {ring, base + sag * ring * ring}, {.ink = Role::Accent, .width = 3});
}

FigureOutput show(const Values& values) {
    const ThinGap gap{values["n"]};
    const double wavelength = values["wavelength"];
    const double curvature = values["radius"];
    const int ring = values.whole("ring");
    const bool isWhite = values.isOn("white");
    // In millimetres. The picture keeps its scale, unless the rings would not fit or not be seen.
    const double first = std::sqrt(wavelength * curvature / gap.index / 1000);
    const double radius = first * std::sqrt(ring);
    const double reach =
        radius < 3.9 && first > 0.5 ? 4 : first * std::sqrt(1.3 * std::max(ring, 8));

    constexpr int cells = 340;
    constexpr int steps = 2 * cells;
    const Rgb hue = hueOf(wavelength);
    std::vector<Rgb> byRadius(steps + 1);
    for (int i = 0; i <= steps && gap.reflects(); ++i)
        // Each is the mean over the width of a cell, so that fine rings blend and do not alias.
        for (const double offset : {-4.0 / 3, 0.0, 4.0 / 3}) {
            const double thickness = 500 * std::pow(reach * (i + offset) / steps, 2) / curvature;
            byRadius[i] = byRadius[i] + (isWhite ? colourInWhite(gap.index * thickness)
                                                 : hue * gap.brightnessAt(thickness, wavelength)) *
                                            (1 / 3.0);
        }
    Diagram diagram{.view = {{-1.6, -1.05}, {1.6, 1.68}}, .needsDark = true};
    drawColours(
        diagram, Box{}.grown(1), {cells, cells},
        [&](Vec2 point) { return byRadius[std::min(qRound(steps * length(point)), steps)]; },
        outlineOf(Circle{}).points);
    const double drawn = radius / reach;
    diagram.line({drawn, 0}, {drawn, 1.26}, {.ink = Role::Accent, .width = 1.2, .dashed = true});
    drawDistance(diagram, {{}, {drawn, 0}}, u"r"_s, Role::Accent, {0, -1}, Fact::Traced);
    diagram.fact = Fact::Given;
    drawSideView(diagram, gap, curvature, drawn);
    diagram.handles.push_back({{drawn, 0}, [=](Vec2 place, Values& changed) {
                                   changed.snap("ring", std::pow(length(place) * reach / first, 2));
                               }});

    FigureOutput output{
        .panels = {{diagram}},
        .readouts = {measured("ringRadius", tr("Radius of the ring, r"),
                              gap.reflects() ? std::optional(radius) : std::nullopt, 2, u"mm"_s,
                              Role::Accent)},
        .description =
            !gap.reflects() ? tr("The gap matches the glass, so it reflects nothing.")
            : isWhite
                ? tr("Each colour has its own rings, so only the first few rings can be seen.")
                : tr("Dark ring number %1 has a radius of %2 mm. The gap there is %3 nm thick.")
                      .arg(number(ring, 0), number(radius, 2),
                           number(ring * wavelength / (2 * gap.index), 0)),
        .equation = {
            uR"(\accent{r} = \sqrt{\frac{m λ R}{n}} = \sqrt{\frac{%1 × %2 \text{ nm} × %3 \text{ m}}{%4}} = \accent{%5 \text{ mm}})"_s
                .arg(number(ring, 0), number(wavelength, 0), number(curvature, 2),
                     number(gap.index, 2), number(radius, 2))}};
    if (gap.index == 1)
        output.bench = ThinGap::benchUnder(scene::Lens{{.at = {0, reach / 4}, .angle = 90},
                                                       3 * reach,
                                                       reach / 2,
                                                       1000 * curvature,
                                                       0,
                                                       {nullptr, ThinGap::glass}},
                                           1.5 * reach, 2 * reach, wavelength);
    return output;
}

const Listed listed([] {
    return Figure{u"newtons-rings"_s,
                  17,
                  tr("Newton's rings"),
                  tr("Drag from ring to ring"),
                  {stepper("ring", tr("Dark ring, m"), 1, 7, 3).typedWithin(1, 60),
                   slider("radius", tr("Radius of the lens's face, R"), 1, 3, 0.05, 2, u"m"_s)
                       .typedWithin(0.1, 100),
                   slider("wavelength", tr("Wavelength, λ"), 400, 700, 1, 600, u"nm"_s)
                       .typedWithin(200, 2000),
                   slider("n", tr("Index in the gap, n"), 1, 1.45, 0.01, 1).typedWithin(1, 3),
                   toggle("white", tr("White light"), false)},
                  show};
});

} // namespace fanlight::chapters::newtons_rings_figure
