#include "chapters/interference/youngs_bench.h"
#include "optics/diffraction.h"

namespace fanlight::chapters::double_slit_figure {

/// The ruler is in millimetres, unless a value is typed beyond its slider. Then it is in the power
/// of ten that shows a few fringes.
double rulerUnitFor(const YoungsBench& bench, double wavelength) {
    const auto isWithin = [](double value, double low, double high) {
        return value >= low && value <= high;
    };
    if (isWithin(bench.distance, 0.2, 5) && isWithin(bench.spacing, 0.05, 2) &&
        isWithin(wavelength, 380, 780))
        return 1;
    const double fringe = std::min(bench.fringeSpacingFor(wavelength), 500 * bench.distance);
    return std::pow(10.0, std::round(std::log10(fringe / 6)));
}

std::optional<scene::Document> apparatusFor(const YoungsBench& bench) {
    if (bench.wavelength.value_or(0) > scene::wavelengthRange.max)
        return std::nullopt;
    const double toScreen = 1000 * bench.distance;
    const double reach = std::min(30 * bench.rulerUnit, toScreen);
    scene::Document apparatus =
        benchIn(Millimetre, {Vec2{-0.25, -0.25} * toScreen, Vec2{1.4, 0.25} * toScreen},
                {laserAt({-0.1 * toScreen, 0}, 0, bench.wavelength, 2 * bench.spacing),
                 scene::Slits{{},
                              std::max(0.15 * toScreen, 5 * bench.spacing),
                              bench.slits,
                              bench.slitWidth(),
                              bench.spacing},
                 scene::Screen{Span::between({toScreen, -reach}, {toScreen, reach})}});
    apparatus.display.brightness = 3;
    return apparatus;
}

/// Keeps three figures of a value that is typed to be small.
QString written(double value) {
    return number(value, value >= 0.05 ? 2 : 2 - static_cast<int>(std::floor(std::log10(value))));
}

FigureOutput show(const Values& values) {
    const double wavelength = values["wavelength"];
    const bool isWhite = values.isOn("white");
    YoungsBench bench{isWhite ? std::nullopt : std::optional(wavelength), values["spacing"],
                      values["distance"], values.isOn("covered") ? 1 : 2};
    bench.rulerUnit = rulerUnitFor(bench, bench.wavelength.value_or(550));
    const double fringe = bench.fringeSpacingFor(wavelength);
    const double sine = wavelength / (1e6 * bench.spacing);
    const bool hasFringes = sine < 1;
    const bool isSmallAngle = sine < 0.15;
    Diagram diagram = bench.draw();
    if (!isWhite && bench.slits == 2 && isSmallAngle)
        drawDistance(diagram, {{0, -2.2}, {fringe / bench.rulerUnit, -2.2}}, u"w"_s, Role::Accent,
                     {0, 1}, Fact::Traced);
    YoungsBench::addScreenHandle(diagram, values);

    // Each slit lets through the same power, and this is half a fringe from the middle.
    const SlitPattern both{2, bench.slitWidth(), bench.spacing};
    const double inGap =
        bench.slits * fraunhofer({bench.slits, both.slitWidth, both.spacing}, 0.5 / bench.spacing) /
        (2 * fraunhofer(both, 0));
    Readout spacing =
        measured("fringeSpacing", tr("Fringe spacing, w"),
                 hasFringes ? std::optional(fringe) : std::nullopt, 2, u"mm"_s, Role::Accent);
    if (hasFringes)
        spacing.shown = withUnit(written(fringe), spacing.unit);
    return {
        .panels = {{diagram}},
        .readouts = {spacing, fraction("inGap", tr("Light at the first dark place"), inGap)},
        .description =
            bench.slits == 1 ? tr("With one slit covered there is nothing to interfere with, and "
                                  "the fringes are gone.")
            : isWhite ? tr("Each colour has its own spacing, so only the middle fringe is white.")
            : !hasFringes
                ? tr("The slits are too close for a path difference of one wavelength, so there "
                     "is only one bright fringe.")
            : isSmallAngle
                ? tr("The bright fringes are %1 mm apart.").arg(written(fringe))
                : tr("The equation gives %1 mm, but the angles are not small. The next bright "
                     "fringe is really %2 mm from the middle.")
                      .arg(written(fringe), written(fringe / std::sqrt(1 - sine * sine))),
        .equation =
            {uR"(\accent{w} = \frac{λ D}{s} = \frac{%1 \text{ nm} × %2 \text{ m}}{%3 \text{ mm}} = \accent{%4 \text{ mm}})"_s
                 .arg(number(wavelength, 0), written(bench.distance), written(bench.spacing),
                      written(fringe))},
        .bench = apparatusFor(bench)};
}

const Listed listed([] {
    Parameter spacing = slider("spacing", tr("Slit spacing, s"), 0.05, 2, 0.01, 0.25, u"mm"_s)
                            .typedWithin(0.001, 2000);
    spacing.logarithmic = true;
    return Figure{
        u"double-slit"_s,
        17,
        tr("Young's two slits"),
        tr("Drag the screen"),
        {slider("distance", tr("Slits to screen, D"), 0.2, 5, 0.05, 2, u"m"_s)
             .typedWithin(0.01, 100),
         spacing,
         slider("wavelength", tr("Wavelength, λ"), 380, 780, 1, 625, u"nm"_s).typedWithin(100, 1e9),
         toggle("covered", tr("Cover one slit"), false), toggle("white", tr("White light"), false)},
        show};
});

} // namespace fanlight::chapters::double_slit_figure
