#include "optics/cones.h"
#include "chapters/content.h"

namespace fanlight::chapters::cones_figure {

constexpr std::array cones{std::pair{Cone::Short, Role::Blue}, std::pair{Cone::Medium, Role::Green},
                           std::pair{Cone::Long, Role::Red}};

QString nameOf(Cone cone) {
    return cone == Cone::Long ? tr("Long") : cone == Cone::Medium ? tr("Middle") : tr("Short");
}

/// Its x is the wavelength in nanometres.
Diagram signalsOf(const Values& values, std::optional<Cone> missing,
                  const std::function<Rgb(Rgb)>& seen) {
    const double wavelength = values["wavelength"];
    Diagram diagram{.view = {{385, -40}, {715, 190}}, .needsDark = true, .fact = Fact::Given};
    diagram.spectrum({{400, -28}, {700, 0}}, 400, 700,
                     [&](double at) { return seen(swatchOf(at)); });
    diagram.path({{wavelength, 0}, {440, 50}, {660, 50}}, filled(seen(hueOf(wavelength)), 0.25));
    for (double x = 470; const auto& [cone, role] : cones) {
        const auto cellTo = [x](double share) {
            const double top = 52 + 100 * share;
            const double narrowed = 24 - 17 * share;
            return Polygon{{{x - 24, 52}, {x + 24, 52}, {x + narrowed, top}, {x - narrowed, top}}};
        };
        if (cone != missing)
            diagram.shapes.emplace_back(
                Path{cellTo(sensitivityOf(cone, wavelength)).points, filled(role)});
        diagram.outline(
            cellTo(1),
            {.ink = cone == missing ? Role::Wall : role, .width = 1.3, .dashed = cone == missing});
        diagram.givenLabel({x, 154}, nameOf(cone), cone == missing ? Role::Wall : role, {0, 1});
        x += 80;
    }
    diagram.slideHandle({wavelength, -14}, {1, 0}, "wavelength", values);
    return diagram;
}

Diagram fruitBowl(const std::function<Rgb(Rgb)>& seen) {
    Diagram bowl{.view = {{-2.4, -2.3}, {2.4, 2.6}}, .needsDark = true};
    drawFruit(bowl, Fruit::Apple, {{-1.15, 1.15}}, seen({0.75, 0.04, 0.02}));
    drawFruit(bowl, Fruit::Apple, {{1.15, 1.15}}, seen({0.08, 0.36, 0.02}));
    drawFruit(bowl, Fruit::Orange, {{-1.15, -1.15}}, seen({0.95, 0.33, 0.01}));
    drawFruit(bowl, Fruit::Egg, {{1.15, -1.15}}, seen({0.2, 0.04, 0.42}));
    return bowl;
}

FigureOutput show(const Values& values) {
    const double wavelength = values["wavelength"];
    const int lost = values.whole("missing");
    const std::optional missing = lost > 0 ? std::optional(cones.at(lost - 1).first) : std::nullopt;
    const auto seen = [&](Rgb colour) {
        return missing ? clipped(seenWithout(*missing, colour)) : colour;
    };

    Plot plot{.x = {tr("Wavelength (nm)"), 400, 700, {}, 100},
              .y = {{}, 0, 104, u"%"_s, 25},
              .spectrumBelow = true};
    plot.follow("wavelength", values);
    std::vector<Readout> readouts;
    for (const auto& [cone, role] : cones) {
        const std::optional signal =
            cone != missing ? std::optional(sensitivityOf(cone, wavelength)) : std::nullopt;
        readouts.push_back(fraction(std::array{"short", "middle", "long"}.at(readouts.size()),
                                    nameOf(cone), signal, role));
        if (!signal)
            continue;
        plot.series.push_back(
            {nameOf(cone),
             sampled(400, 700, 60,
                     [kind = cone](double at) { return 100 * sensitivityOf(kind, at); }),
             {.ink = role, .fill = 0.1}});
        plot.dots.push_back({{wavelength, 100 * *signal}, role});
    }
    QStringList amounts;
    for (const Readout& readout : readouts)
        if (readout.value.index() != 0)
            amounts.append(readout.shown);
    return {{{signalsOf(values, missing, seen), 1.3}, {plot, 1.3}, {fruitBowl(seen)}},
            readouts,
            missing ? tr("Light of %1 nm reaches this brain as only two signals: %2 and %3.")
                          .arg(number(wavelength, 0), amounts[0], amounts[1])
                    : tr("Light of %1 nm reaches the brain as three signals: %2, %3 and %4.")
                          .arg(number(wavelength, 0), amounts[0], amounts[1], amounts[2])};
}

const Listed listed([] {
    return Figure{
        u"cones"_s,
        15,
        tr("Three kinds of cone"),
        tr("Drag along the spectrum"),
        {slider("wavelength", tr("Wavelength"), 400, 700, 1, 580, u"nm"_s),
         choice("missing", tr("Missing"),
                {tr("None"), nameOf(Cone::Short), nameOf(Cone::Medium), nameOf(Cone::Long)})},
        show};
});

} // namespace fanlight::chapters::cones_figure
