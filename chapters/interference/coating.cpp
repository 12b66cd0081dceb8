#include "chapters/interference/two_reflections.h"

namespace fanlight::chapters::coating_figure {

/// Magnesium fluoride, on crown glass.
constexpr double index = 1.38;
constexpr double glass = 1.52;
constexpr double green = 550;
constexpr double thickest = 300;

FigureOutput show(const Values& values) {
    const TwoReflections coated{{index, values["thickness"]}, glass};
    const double bare = TwoReflections{{index, 0}, glass}.reflectanceAt(green);
    Diagram diagram = coated.draw(green, thickest);
    diagram.givenLabel({thickest + 100, 700}, tr("glass"), Role::Glass, {0, 1});
    diagram.slideHandle({coated.drawnThickness(green, thickest), -700}, {1, 0}, "thickness",
                        values);
    Plot plot = coated.plot(5);
    plot.markers.push_back({green, tr("green")});
    plot.series.push_back({tr("Bare glass"),
                           {{400, 100 * bare}, {700, 100 * bare}},
                           {.ink = Role::Glass, .dashed = true}});

    const double reflected = coated.reflectanceAt(green);
    return {
        .panels = {{diagram, 1.3}, {plot}},
        .readouts = {fraction("reflected", tr("Green light reflected"), reflected, Role::Incident)},
        .description =
            tr("With a coating %1 nm thick, the glass reflects %2 of green light. Bare, it "
               "reflects %3.")
                .arg(number(coated.layer.thickness, 0), percent(reflected), percent(bare)),
        .bench = benchIn(Centimetre, {{-12, -6}, {12, 6}},
                         {laserAt({-9, -1.6}, radians(10)),
                          glassIn(outlineOf(Box{{0, -4}, {4, 4}}), {glass}),
                          scene::ThinFilm{Span::upright(8), index, coated.layer.thickness}})};
}

const Listed listed([] {
    return Figure{u"coating"_s,
                  17,
                  tr("A coating against reflections"),
                  tr("Drag to thicken the coating"),
                  {slider("thickness", tr("Thickness"), 0, thickest, 1, 40, u"nm"_s)
                       .typedWithin(0, TwoReflections::thickestLayer)},
                  show};
});

} // namespace fanlight::chapters::coating_figure
