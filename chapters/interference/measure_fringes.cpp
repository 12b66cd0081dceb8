#include "chapters/interference/youngs_bench.h"
#include "model/figure/practical.h"

namespace fanlight::chapters::measure_fringes_figure {

constexpr double spacing = 0.4;
constexpr int counted = 5;

Practical practical() {
    return {.setting = slider("distance", tr("Slits to screen, D"), 1, 3.2, 0.1, 2, u"m"_s),
            .measurement = slider("marker", tr("Marker"), 2, 30, 0.1, 10, u"mm"_s),
            .columns =
                {{{tr("D (m)"), 1}, {tr("5w (mm)"), 1}, {tr("w (mm)"), 2}, {tr("D/s (1000s)"), 2}}},
            .plotted =
                [](Vec2 reading) {
                    return Vec2{reading.x / spacing, reading.y / counted};
                },
            .x = {tr("D/s, in thousands"), 0, 8.5, {}, 2},
            .y = {tr("w (mm)"), 0, 6, {}, 1},
            .gradient = {"fitted", "truth", tr("Best line gives"), tr("True wavelength"), 0,
                         u"nm"_s, 1000},
            .reveal = tr("Reveal the wavelength")};
}

FigureOutput show(const Values& values) {
    const double wavelength = pupilsUnknown(values, 450, 680);
    // A tape measure sags, so the screen is never quite as far as it says.
    const YoungsBench bench{wavelength, spacing,
                            values["distance"] + practical().scatter(values, 0.02)};
    const double marker = values["marker"];
    Diagram diagram = bench.draw();
    const Box& face = YoungsBench::face;
    diagram.fact = Fact::Given;
    diagram.line({0, face.min.y}, {0, face.max.y + 1},
                 {.ink = Role::Muted, .width = 1, .dashed = true});
    diagram.line({marker, face.min.y}, {marker, face.max.y + 1},
                 {.ink = Role::Accent, .width = 1.5});
    diagram.slideHandle({marker, face.max.y + 2}, {1, 0}, "marker", values);
    YoungsBench::addScreenHandle(diagram, values);

    const double miss = marker - counted * bench.fringeSpacingFor(wavelength);
    const QString advice = practical().isLinedUp(values, marker - miss)
                               ? tr("At %1 mm the marker is on the fifth bright fringe. Record it.")
                           : miss < 0
                               ? tr("At %1 mm the marker is short of the fifth bright fringe.")
                               : tr("At %1 mm the marker is past the fifth bright fringe.");
    return practical().show(values, diagram, {wavelength, 0}, advice.arg(number(marker, 1)));
}

const Listed listed([] {
    return asPractical<practical>({u"measure-fringes"_s,
                                   17,
                                   tr("Measure a wavelength with two slits"),
                                   tr("Drag the marker to the fifth bright fringe"),
                                   {},
                                   show});
});

} // namespace fanlight::chapters::measure_fringes_figure
