#include "chapters/snell/media.h"
#include "optics/crystal.h"

namespace fanlight::chapters::cauchy_figure {

std::vector<Vec2> indexCurve(const Material& material) {
    return sampled(bandLow, bandHigh, 56, [&](double w) { return material.indexAt(w); });
}

/// The highest or lowest index that any arena crystal has at each wavelength.
std::vector<Vec2> arenaLimit(bool highest) {
    return sampled(bandLow, bandHigh, 56, [=](double w) {
        const double a = highest ? strongestCrystal.a : weakestCrystal.a;
        const double b = highest == (w < sodiumD) ? strongestCrystal.b : weakestCrystal.b;
        return Material{Cauchy{a, b}}.indexAt(w);
    });
}

/// Near the sodium line the curve slides up and down. Further off, it tilts about that point.
void dragCurve(Vec2 place, Values& values) {
    if (std::abs(place.x - sodiumD) < 60)
        values.snap("A", place.y - Material{Cauchy{0, values["B"]}}.indexAt(place.x));
    else
        values.snap("B", (place.y - values["A"]) / Material{Cauchy{0, 1}}.indexAt(place.x));
}

FigureOutput show(const Values& values) {
    const Material glass{Cauchy{values["A"], values["B"]}};
    Plot plot{.x = {tr("Wavelength (nm)"), bandLow, bandHigh, {}, 50},
              .y = {tr("Refractive index"), 1.2, 1.9, {}, 0.1},
              .markers = {{sodiumD, tr("sodium line: n = A")}},
              .spectrumBelow = true,
              .drag = dragCurve};
    plot.series.push_back({tr("Arena crystals"),
                           arenaLimit(true),
                           {.ink = Role::Glass, .width = 0, .fill = 0.2},
                           arenaLimit(false)});
    if (values.isOn("real")) {
        const auto add = [&](std::string_view id, const QString& name, Role role) {
            const Material& real =
                std::ranges::find(realMaterials(), id, &NamedMaterial::name)->material;
            plot.series.push_back(
                {name, indexCurve(real), {.ink = role, .width = 1.6, .dashed = true}});
        };
        add("water", tr("Water"), Role::Blue);
        add("N-BK7", tr("Crown glass (N-BK7)"), Role::Text);
        add("N-SF11", tr("Dense flint (N-SF11)"), Role::Reflected);
    }
    plot.series.push_back({.name = tr("Your glass"),
                           .points = indexCurve(glass),
                           .style = {.width = 4},
                           .spectral = true});
    constexpr double blue = 450;
    plot.dots = {{{blue, glass.indexAt(blue)}, Role::Accent},
                 {{sodiumD, values["A"]}, Role::Accent}};

    const double violet = glass.indexAt(bandLow);
    const double red = glass.indexAt(bandHigh);
    if (values["A"] < 1.25 || values["A"] > 1.8 || values["B"] > 0.1)
        plot.y = {plot.y.title, std::min(plot.y.min, red - 0.1),
                  std::max(plot.y.max, violet + 0.1)};
    return {{{plot}},
            {measured("violetIndex", tr("n at 398 nm"), violet, 3),
             measured("redIndex", tr("n at 706 nm"), red, 3),
             measured("abbeNumber", tr("Abbe number"), glass.abbeNumber(), 1)},
            tr("This glass has an index of %1 for deep violet and %2 for deep red.")
                .arg(number(violet, 3), number(red, 3)),
            {uR"(n(λ) = A + B \paren{\frac{1}{λ^2} - \frac{1}{%1^2}})"_s.arg(number(0.5893, 4)),
             uR"(n(%4) = %1 + %2 × \paren{\frac{1}{%4^2} - \frac{1}{%5^2}} = \accent{%3})"_s.arg(
                 number(values["A"], 2), number(values["B"], 3), number(glass.indexAt(blue), 3),
                 number(0.45, 3), number(0.5893, 4))}};
}

const Listed listed([] {
    return Figure{
        u"cauchy"_s,
        4,
        tr("An index for every colour"),
        tr("Drag either dot up or down"),
        {media::indexSlider("A", tr("A, the index at 589 nm"), 1.25, 1.8, 0.01, 1.39),
         slider("B", tr("B, the dispersion"), 0, 0.1, 0.001, 0.06, u"µm²"_s).typedWithin(0, 0.5),
         toggle("real", tr("Real materials"), true)},
        show};
});

} // namespace fanlight::chapters::cauchy_figure
