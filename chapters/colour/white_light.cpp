#include "chapters/common/drawing_helpers.h"
#include "optics/refraction.h"

namespace fanlight::chapters::white_light_figure {

constexpr Radians apex = pi / 3;
constexpr Radians incidence = radians(48);
constexpr double sideMillimetres = 100;
constexpr Box view{{-1.65, -1.75}, {2.1, 0.75}};

Radians deviationOf(double wavelength) {
    return throughPrism(incidence, apex, Material{typicalCrystal}.indexAt(wavelength))
        .value_or(PrismPassage{})
        .deviation;
}

FigureOutput show(const Values& values) {
    const Vec2 centre{0, values["height"] / sideMillimetres};
    Polygon prism = prismOutline(apex, 1);
    for (Vec2& point : prism.points)
        point = centre + rotated(point, directionAt(apex / 2 - incidence));
    const bool inBeam = prism.points[2].y > 0;
    const bool single = values.isOn("single");
    const double wavelength = values["wavelength"];
    const scene::Laser lamp =
        single ? scene::Laser{{.at = {-1.25, 0}}, {wavelength, 0.5}, 0, 1} : laserAt({-1.25, 0}, 0);
    scene::Document bench = limitedBench(view, {.maxDepth = 2, .minPower = 0.15},
                                         {lamp, glassIn(prism, typicalCrystal)});
    bench.display.brightness = 1.8;
    Diagram diagram = drawBench(bench, view);
    diagram.givenLabel({-0.95, 0.03},
                       single ? withUnit(number(wavelength, 0), u"nm"_s) : tr("white light"),
                       Role::Text, {0, 1});
    diagram.handles.push_back({centre + Vec2{-0.08, -0.26}, [](Vec2 place, Values& changed) {
                                   changed.snap("height", (place.y + 0.26) * sideMillimetres);
                               }});

    const Radians turned = deviationOf(single ? wavelength : sodiumD);
    const Radians spread = inBeam && !single ? deviationOf(bandLow) - deviationOf(bandHigh) : 0;
    return {
        {{diagram}},
        {measured("deviation", tr("Turned through"), inBeam ? degrees(turned) : 0, 1, u"°"_s),
         measured("spread", tr("Width of the fan"), degrees(spread), 1, u"°"_s)},
        !inBeam ? tr("The beam passes above the prism, and goes straight on.")
        : single
            ? tr("Light of %1 nm is turned through %2. It leaves as one beam, of the same colour.")
                  .arg(number(wavelength, 0), inDegrees(turned))
            : tr("The prism turns red light through %1 and violet through %2, so the "
                 "colours fan out.")
                  .arg(inDegrees(deviationOf(bandHigh), 0), inDegrees(deviationOf(bandLow), 0)),
        {},
        bench};
}

const Listed listed([] {
    Parameter wavelength = slider("wavelength", tr("Wavelength"), 400, 700, 1, 620, u"nm"_s);
    wavelength.needs = u"single"_s;
    return Figure{u"white-light"_s,
                  1,
                  tr("A beam and a prism"),
                  tr("Drag the prism up and down"),
                  {slider("height", tr("Height of the prism"), -70, 10, 1, -8, tr("mm")),
                   wavelength, toggle("single", tr("One wavelength only"), false)},
                  show};
});

} // namespace fanlight::chapters::white_light_figure
