#include "chapters/content.h"
#include "optics/observer_table.h"

namespace fanlight::chapters::spectrum_figure {

constexpr double shortest = 380;
constexpr double longest = 720;

Plot observerPlot(const Values& values, Xyz seen) {
    const bool all = values.isOn("curves");
    Plot plot{.x = {tr("Wavelength (nm)"), shortest, longest, {}, 50},
              .y = {all ? tr("Amount") : tr("Brightness to the eye"),
                    0,
                    all ? 1.95 : 1.05,
                    {},
                    all ? 0.5 : 0.25},
              .spectrumBelow = true};
    const auto curve = [&](const QString& name, Xyz (*observer)(double), double Xyz::*channel,
                           const Style& style) {
        plot.series.push_back(
            {name, sampled(shortest, longest, 68, [&](double w) { return observer(w).*channel; }),
             style});
    };
    for (const auto& [name, channel, role] : {std::tuple{u"X"_s, &Xyz::x, Role::Red},
                                              {tr("Y, which is brightness"), &Xyz::y, Role::Green},
                                              {u"Z"_s, &Xyz::z, Role::Blue}}) {
        if (!all && role != Role::Green)
            continue;
        curve(all ? name : QString(), observeByTable, channel,
              {.ink = role, .width = 2.5, .fill = 0.08});
        plot.dots.push_back({{values["wavelength"], seen.*channel}, role});
    }
    if (all && values.isOn("fit"))
        for (const auto channel : {&Xyz::x, &Xyz::y, &Xyz::z})
            curve(channel == &Xyz::x ? tr("Fitted formula") : QString(), observe, channel,
                  {.ink = Role::Muted, .width = 1.2, .dashed = true});
    plot.follow("wavelength", values);
    return plot;
}

FigureOutput show(const Values& values) {
    const double wavelength = values["wavelength"];
    const Xyz seen = observeByTable(wavelength);
    const Rgb rgb = toRgb(seen);
    const QString name = withUnit(number(wavelength, 0), u"nm"_s);

    Diagram swatch{.view = Box{}.grown(1.3), .title = tr("On this screen")};
    swatch.outline(Circle{}, {.ink = swatchOf(wavelength), .width = 0, .fill = 1});
    swatch.outline(Circle{}, {.ink = Role::Muted, .width = 1, .opacity = 0.5});
    swatch.label({0, -1.05}, name, Role::Text, {0, -1}, Fact::Traced);

    const QString mismatch =
        rgb.smallest() == rgb.r
            ? tr("To match it exactly, a screen would need a negative amount of red.")
        : rgb.smallest() == rgb.g
            ? tr("To match it exactly, a screen would need a negative amount of green.")
            : tr("To match it exactly, a screen would need a negative amount of blue.");
    const auto matrixRow = [](const QString& row, Xyz weights, double result) {
        return row.arg(number(weights.x, 3), number(weights.y, 3), number(weights.z, 3),
                       number(result, 4));
    };
    return {{{observerPlot(values, seen), 4}, {swatch}},
            {measured("X", u"X"_s, seen.x, 5, {}, Role::Red),
             measured("Y", u"Y"_s, seen.y, 5, {}, Role::Green),
             measured("Z", u"Z"_s, seen.z, 5, {}, Role::Blue),
             measured("R", tr("Screen red"), rgb.r, 4), measured("G", tr("Screen green"), rgb.g, 4),
             measured("B", tr("Screen blue"), rgb.b, 4)},
            tr("Light of %1 looks %2 as bright as the same power at the eye's best wavelength.")
                    .arg(name, percent(seen.y)) +
                (values.isOn("curves") ? u' ' + mismatch : QString()),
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
                  tr("Drag across the graph"),
                  {slider("wavelength", tr("Wavelength"), shortest, longest, 1, 545, u"nm"_s),
                   toggle("curves", tr("All three curves"), true),
                   toggle("fit", tr("Fitted formula"), true)},
                  show};
});

} // namespace fanlight::chapters::spectrum_figure
