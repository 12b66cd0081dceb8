#include "chapters/catalogue.h"

namespace fanlight::chapters::spectrum_figure {

using namespace optics;

constexpr double shortest = 380;
constexpr double longest = 720;

Plot observerPlot(const Values& values, Xyz seen) {
    Plot plot{.x = {tr("Wavelength (nm)"), shortest, longest, {}, 50},
              .y = {tr("Response"), 0, 1.95, {}, 0.5},
              .markers = {{bandLow, tr("band starts, 398")}, {bandHigh, tr("band ends, 706")}},
              .spectrumBelow = true};
    const auto curve = [&](const QString& name, double Xyz::*channel, Role role) {
        plot.series.push_back(
            {name,
             sampled(shortest, longest, 136, [&](double w) { return observe(w).*channel; }),
             {.ink = role, .width = 2.5, .fill = 0.08}});
        plot.dots.push_back({{values["wavelength"], seen.*channel}, role});
    };
    curve(u"X"_s, &Xyz::x, Role::Red);
    curve(tr("Y, which is brightness"), &Xyz::y, Role::Green);
    curve(u"Z"_s, &Xyz::z, Role::Blue);
    plot.follow("wavelength", values);
    return plot;
}

Showing show(const Values& values) {
    const double wavelength = values["wavelength"];
    const Xyz seen = observe(wavelength);
    const Rgb rgb = toRgb(seen);
    const QString name = withUnit(number(wavelength, 0), u"nm"_s);

    Diagram swatch{.view = Box{}.grown(1.3), .title = tr("On this screen")};
    swatch.outline(Circle{}, {.ink = swatchOf(wavelength), .width = 0, .fill = 1});
    swatch.outline(Circle{}, {.ink = Role::Muted, .width = 1, .opacity = 0.5});
    swatch.label({0, -1.05}, name, Role::Text, {0, -1});

    const QString mismatch =
        rgb.smallest() == rgb.r
            ? tr("To match it exactly, a screen would need a negative amount of red.")
        : rgb.smallest() == rgb.g
            ? tr("To match it exactly, a screen would need a negative amount of green.")
            : tr("To match it exactly, a screen would need a negative amount of blue.");
    const auto matrixRow = [](const QString& row, Xyz weights, double result) {
        return row.arg(number(weights.x, 3), number(weights.y, 3), number(weights.z, 3),
                       number(result, 3));
    };
    return {{{observerPlot(values, seen), 4}, {swatch}},
            {measured("X", u"X"_s, seen.x, 3, {}, Role::Red),
             measured("Y", u"Y"_s, seen.y, 3, {}, Role::Green),
             measured("Z", u"Z"_s, seen.z, 3, {}, Role::Blue),
             measured("R", tr("Screen red"), rgb.r, 3), measured("G", tr("Screen green"), rgb.g, 3),
             measured("B", tr("Screen blue"), rgb.b, 3)},
            tr("Light of %1 looks %2 as bright as the same power at the eye's best wavelength. %3")
                .arg(name, percent(std::min(1.0, seen.y)), mismatch),
            {matrixRow(uR"(R = %1 \red{X} - %2 \green{Y} - %3 \blue{Z} = %4)"_s,
                       {3.240, 1.537, 0.499}, rgb.r),
             matrixRow(uR"(G = {%1} \red{X} + %2 \green{Y} + %3 \blue{Z} = %4)"_s,
                       {-0.969, 1.876, 0.042}, rgb.g),
             matrixRow(uR"(B = %1 \red{X} - %2 \green{Y} + %3 \blue{Z} = %4)"_s,
                       {0.056, 0.204, 1.057}, rgb.b)}};
}

const Listed listed([] {
    return Figure{u"spectrum"_s,
                  1,
                  tr("What the eye makes of one wavelength"),
                  tr("Drag across the plot"),
                  {slider("wavelength", tr("Wavelength"), shortest, longest, 1, 545, u"nm"_s)},
                  show};
});

} // namespace fanlight::chapters::spectrum_figure
