#include "chapters/interference/two_reflections.h"
#include "optics/surface_colour.h"

namespace fanlight::chapters::soap_film_figure {

constexpr double index = 1.33;
constexpr double thickest = 1000;

Rgb colourAt(double thickness) {
    const TwoReflections film{{index, thickness}};
    return colourOfShare([&](double at) { return 10.5 * film.reflectanceAt(at); });
}

/// A film in an upright ring drains, so it is thinnest at the top. It swirls, but for its middle.
const Raster& filmInRing() {
    static const Raster picture = [] {
        constexpr double step = 4;
        std::vector<Rgb> colours;
        for (int i = 0; i * step < 1.25 * thickest; ++i)
            colours.push_back(colourAt(i * step));
        Diagram drawn;
        drawColours(
            drawn, Box{}.grown(1), {150, 150},
            [&](Vec2 point) {
                const double depth = (1 - point.y) / 2;
                const double swirl = point.x * (0.09 * std::sin(4 * point.x + 5 * point.y) +
                                                0.04 * std::sin(9 * point.x - 7 * point.y));
                return colours.at(static_cast<std::size_t>(thickest * depth * (1 + swirl) / step));
            },
            outlineOf(Circle{}).points);
        return std::get<Raster>(drawn.shapes.front());
    }();
    return picture;
}

FigureOutput show(const Values& values) {
    const TwoReflections film{{index, values["thickness"]}};
    const double wavelength = values["wavelength"];
    Diagram ring{.view = {{-1.2, -1.3}, {1.2, 1.2}}, .needsDark = true};
    ring.shapes.emplace_back(filmInRing());
    ring.fact = Fact::Given;
    ring.line({0, -1}, {0, -3}, {.ink = Role::Wall, .width = 6});
    ring.outline(Circle{}, {.ink = Role::Wall, .width = 6});
    ring.slideHandle({0, 1 - 2 * std::min(1.0, film.layer.thickness / thickest)},
                     {0, -thickest / 2}, "thickness", values);

    Plot plot = film.plot(8.4, wavelength);
    plot.follow("wavelength", values);
    const double reflected = film.reflectanceAt(wavelength);
    return {.panels = {{ring}, {film.draw(wavelength, thickest), 1.25}, {plot, 1.1}},
            .readouts = {fraction("reflected", tr("Reflected"), reflected, Role::Incident)},
            .description = tr("Where the film is %1 nm thick, it reflects %2 of light of %3 nm.")
                               .arg(number(film.layer.thickness, 0), percent(reflected),
                                    number(wavelength, 0)),
            .bench = benchIn(
                Centimetre, {{-12, -6}, {12, 9}},
                {laserAt({-9, 0}, 0),
                 scene::ThinFilm{Span::between({-0.5, -3}, {0.5, 3}), index, film.layer.thickness},
                 scene::Detector{Span::between({-8, 1.2}, {-7.2, 4}), 0.1}})};
}

const Listed listed([] {
    return Figure{u"soap-film"_s,
                  17,
                  tr("A soap film"),
                  tr("Drag up and down the film"),
                  {slider("thickness", tr("Thickness"), 0, thickest, 1, 320, u"nm"_s)
                       .typedWithin(0, TwoReflections::thickestLayer),
                   slider("wavelength", tr("Wavelength"), 400, 700, 1, 532, u"nm"_s)
                       .typedWithin(200, 15'000)},
                  show};
});

} // namespace fanlight::chapters::soap_film_figure
