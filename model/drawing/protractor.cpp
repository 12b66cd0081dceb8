#include "model/drawing/protractor.h"

#include "model/text/words.h"

namespace fanlight::model {

using namespace optics;

void drawProtractor(Diagram& diagram, Vec2 centre, double radius, Radians zero, double pixel) {
    const auto given = drawAs(Fact::Given, diagram);
    const double pixels = radius / pixel;
    diagram.outline(outlineOf(Circle{centre, radius}, 0.3 * pixel),
                    {.ink = Role::Muted, .width = 1, .opacity = 0.8});
    for (const Radians axis : {zero, zero + pi / 2})
        diagram.line(centre - directionAt(axis) * radius, centre + directionAt(axis) * radius,
                     {.ink = Role::Muted,
                      .width = 1,
                      .opacity = axis == zero ? 0.9 : 0.35,
                      .dashed = axis == zero && pixels < 4000});
    const int marked = pixels > 170 ? 1 : pixels > 60 ? 5 : 30;
    const int numbered = pixels > 190 ? 10 : 30;
    for (int degree = 0; degree < 360; degree += marked) {
        const Vec2 out = directionAt(zero + radians(degree));
        const double mark = degree % 10 == 0 ? 12 : degree % 5 == 0 ? 8 : 4.5;
        diagram.line(centre + out * (radius - std::min(mark, pixels / 5) * pixel),
                     centre + out * radius, {.width = 1, .opacity = 0.75});
        if (degree % numbered == 0 && pixels > 80)
            diagram.add(Writing{centre + out * (radius - 26 * pixel) - Vec2{0, 5 * pixel},
                                number(std::abs(std::remainder(degree, 180)), 0), Role::Muted});
    }
}

} // namespace fanlight::model
