#include "chapters/refraction/ray_marks.h"

namespace fanlight::chapters::sine_triangles_figure {

/// The triangle between the normal and a ray of length 1 that ends at `end`.
void drawTriangle(Diagram& diagram, Vec2 end, const QString& letter, Role role) {
    const double side = end.y > 0 ? 1 : -1;
    const Vec2 foot{0, end.y};
    const double square = std::min(0.06, std::abs(end.x) / 2);
    diagram.path({{}, foot, end}, filled(role, 0.13));
    diagram.path({foot - Vec2{side * square, 0}, foot - Vec2{square, square} * side,
                  foot - Vec2{0, side * square}},
                 {.ink = Role::Muted, .width = 1});
    diagram.arc({}, 0.24, side * pi / 2, side * pi / 2 + angleWithSine(std::abs(end.x)),
                {.ink = role, .width = 1.2, .fill = 0.25});
    diagram.label(unit(unit(foot) + end) * 0.32, letter, role, {}, Fact::Traced);
    diagram.line(foot, end, {.ink = role, .width = 5});
    diagram.label(foot, u"sin %1 = %2"_s.arg(letter, number(std::abs(end.x), 3)), role, {side, 0});
    diagram.label(end * 0.6, number(1, 0), Role::Red, leftOf(end), Fact::Traced);
}

FigureOutput show(const Values& values) {
    const double index = values["n"];
    const Radians incidence = radians(values["angle"]);
    const Radians refraction = refractedAngle(incidence, 1, index).value_or(0);
    const Vec2 source = directionAt(pi / 2 + incidence);
    const Vec2 onward = directionAt(refraction - pi / 2);

    Diagram diagram{.view = Box{}.grown(1.15), .fact = Fact::Given};
    diagram.outline(outlineOf(Box{{-20, -20}, {20, 0}}), filled(Role::Glass, 0.15));
    diagram.line({-20, 0}, {20, 0}, {.ink = Role::Glass, .width = 1.5});
    diagram.outline(outlineOf(Circle{}, 0.001), {.ink = Role::Muted, .width = 1, .opacity = 0.6});
    ray_marks::drawNormal(diagram, {}, {0, 1.1}, Fact::Given);
    diagram.givenLabel({0.95, 0.01}, ray_marks::nameOfMedium(1), Role::Muted, {-1, 1});
    diagram.givenLabel({0.95, -0.01}, ray_marks::nameOfMedium(index), Role::Glass, {-1, -1});
    diagram.fact = Fact::Incident;
    drawTriangle(diagram, source, u"i"_s, Role::Incident);
    diagram.fact = Fact::Traced;
    drawTriangle(diagram, onward, u"r"_s, Role::Refracted);
    drawRay(diagram, {source, {}}, {.ink = Role::Red, .width = 2.5, .arrow = true}, Fact::Incident);
    drawRay(diagram, {{}, onward}, {.ink = Role::Red, .width = 2.5, .arrow = true});
    diagram.aimHandle({}, pi / 2 + incidence, 1.05, "angle", pi / 2);

    const double sineIn = -source.x;
    const double sineOut = onward.x;
    return {
        {{diagram}},
        {measured("refractedAngle", tr("Angle of refraction"), degrees(refraction), 1, u"°"_s,
                  Role::Refracted),
         measured("sineIn", u"sin i"_s, sineIn, 3, {}, Role::Incident),
         measured("sineOut", u"sin r"_s, sineOut, 3, {}, Role::Refracted),
         measured("ratio", u"sin i ÷ sin r"_s, sineIn / sineOut, 2)},
        tr("The thick lines are %1 and %2 long. The first divided by the second is %3.")
            .arg(number(sineIn, 3), number(sineOut, 3), number(sineIn / sineOut, 2)),
        {uR"(n = \frac{\sin \incident{i}}{\sin \refracted{r}} = \frac{\sin \incident{%1}}{\sin \refracted{%2}} = \frac{\incident{%3}}{\refracted{%4}} = %5)"_s
             .arg(inDegrees(incidence), inDegrees(refraction), number(sineIn, 3),
                  number(sineOut, 3), number(sineIn / sineOut, 2))}};
}

const Listed listed([] {
    return Figure{
        u"sine-triangles"_s,
        21,
        tr("Two sines"),
        tr("Drag the incident ray"),
        {slider("angle", tr("Angle of incidence"), 10, 80, 0.5, 50, u"°"_s).typedWithin(1, 89.9),
         media::indexSlider("n", tr("Refractive index"), 1, 2.5, 0.01, 1.5)},
        show};
});

} // namespace fanlight::chapters::sine_triangles_figure
