#include "chapters/interference/youngs_bench.h"
#include "optics/diffraction.h"

namespace fanlight::chapters::double_slit_figure {

FigureOutput show(const Values& values) {
    const double wavelength = values["wavelength"];
    const bool isWhite = values.isOn("white");
    const YoungsBench bench{isWhite ? std::nullopt : std::optional(wavelength), values["spacing"],
                            values["distance"], values.isOn("covered") ? 1 : 2};
    const double fringe = bench.fringeSpacingFor(wavelength);
    Diagram diagram = bench.draw();
    if (!isWhite && bench.slits == 2)
        drawDistance(diagram, {{0, -2.2}, {fringe, -2.2}}, u"w"_s, Role::Accent, {0, 1},
                     Fact::Traced);
    YoungsBench::addScreenHandle(diagram, values);

    // Each slit lets through the same power, and this is half a fringe from the middle.
    const SlitPattern both{2, YoungsBench::slitWidth, bench.spacing};
    const double inGap =
        bench.slits * fraunhofer({bench.slits, both.slitWidth, both.spacing}, 0.5 / bench.spacing) /
        (2 * fraunhofer(both, 0));
    const double toScreen = 1000 * bench.distance;
    scene::Document apparatus = benchIn(
        Millimetre, {Vec2{-0.25, -0.25} * toScreen, Vec2{1.4, 0.25} * toScreen},
        {laserAt({-0.1 * toScreen, 0}, 0, bench.wavelength, 2 * bench.spacing),
         scene::Slits{{}, 0.15 * toScreen, bench.slits, YoungsBench::slitWidth, bench.spacing},
         scene::Screen{Span::between({toScreen, -30}, {toScreen, 30})}});
    apparatus.display.brightness = 3;
    return {
        .panels = {{diagram}},
        .readouts = {measured("fringeSpacing", tr("Fringe spacing, w"), fringe, 2, u"mm"_s,
                              Role::Accent),
                     fraction("inGap", tr("Light at the first dark place"), inGap)},
        .description =
            bench.slits == 1 ? tr("With one slit covered there is nothing to interfere with, and "
                                  "the fringes are gone.")
            : isWhite ? tr("Each colour has its own spacing, so only the middle fringe is white.")
                      : tr("The bright fringes are %1 mm apart.").arg(number(fringe, 2)),
        .equation =
            {uR"(\accent{w} = \frac{λ D}{s} = \frac{%1 \text{ nm} × %2 \text{ m}}{%3 \text{ mm}} = \accent{%4 \text{ mm}})"_s
                 .arg(number(wavelength, 0), number(bench.distance, 2), number(bench.spacing, 2),
                      number(fringe, 2))},
        .bench = apparatus};
}

const Listed listed([] {
    Parameter spacing = slider("spacing", tr("Slit spacing, s"), 0.05, 2, 0.01, 0.25, u"mm"_s);
    spacing.logarithmic = true;
    return Figure{u"double-slit"_s,
                  17,
                  tr("Young's two slits"),
                  tr("Drag the screen"),
                  {slider("distance", tr("Slits to screen, D"), 0.2, 5, 0.05, 2, u"m"_s), spacing,
                   slider("wavelength", tr("Wavelength, λ"), 380, 780, 1, 625, u"nm"_s),
                   toggle("covered", tr("Cover one slit"), false),
                   toggle("white", tr("White light"), false)},
                  show};
});

} // namespace fanlight::chapters::double_slit_figure
