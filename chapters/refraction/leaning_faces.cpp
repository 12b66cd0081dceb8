#include "chapters/refraction/ray_marks.h"

namespace fanlight::chapters::leaning_faces_figure {

/// Lengths are centimetres. At the widest angle, the faces all but meet at the top.
constexpr double halfHeight = 4;
constexpr double halfWidth = 1.9;

FigureOutput show(const Values& values) {
    const Vec2 slope = directionAt(radians(values["apex"]) / 2);
    const double lean = halfHeight * slope.y / slope.x;
    const Vec2 corner{halfWidth - lean, halfHeight};
    const Polygon glass{{{-halfWidth - lean, -halfHeight},
                         {halfWidth + lean, -halfHeight},
                         corner,
                         {-corner.x, halfHeight}}};
    constexpr Box view{{-9, -5}, {10, 5}};
    const scene::Document bench =
        benchIn(Centimetre, view,
                {laserAt({-7, 0.5}, 0, ray_marks::redLaser), ray_marks::plainGlass(glass, 1.5)});
    Diagram diagram = ray_marks::drawBeams(bench, view);
    diagram.givenLabel({0, -halfHeight}, tr("glass"), Role::Glass, {0, 1});
    const std::vector<Segment> legs = ray_marks::legsOf(diagram);
    const Segment& emergent = legs.at(2);
    const Radians turned = std::abs(angleOf(emergent.direction));
    ray_marks::drawNormal(diagram, legs[0].to(), Vec2{-slope.x, slope.y} * 1.7, Fact::Given);
    ray_marks::drawNormal(diagram, emergent.from, slope * 1.7, Fact::Traced);
    diagram.line(legs[0].to(), {view.max.x, legs[0].from.y},
                 {.ink = Role::Accent, .width = 1.2, .opacity = 0.7, .dashed = true});
    diagram.label({8, legs[0].from.y}, tr("straight on"), Role::Accent, {0, 1}, Fact::Traced);
    diagram.handles.push_back(
        {corner, [](Vec2 place, Values& changed) {
             changed.snap("apex", 2 * degrees(angleOf({halfHeight, halfWidth - place.x})));
         }});
    return {.panels = {{diagram}},
            .readouts = {measured("turned", tr("The ray is turned by"), degrees(turned), 1, u"°"_s,
                                  Role::Accent)},
            .description = values["apex"] == 0
                               ? tr("The faces are parallel, so the ray keeps its direction.")
                               : tr("The ray is turned by %1, toward the thick end of the glass.")
                                     .arg(inDegrees(turned)),
            .bench = bench};
}

const Listed listed([] {
    return Figure{u"leaning-faces"_s,
                  21,
                  tr("From a block to a prism"),
                  tr("Drag the top corner"),
                  {slider("apex", tr("Angle between the faces"), 0, 50, 1, 50, u"°"_s)},
                  show};
});

} // namespace fanlight::chapters::leaning_faces_figure
