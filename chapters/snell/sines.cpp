#include "chapters/snell/face.h"

namespace fanlight::chapters::sines_figure {

/// One crest touches the surface at `a` while its other end is at `b`. By the time that end has
/// reached `c`, the first has gone on to `d`. From `a` to `c` is one unit.
constexpr Vec2 a{-0.5, 0};
constexpr Vec2 c{0.5, 0};

void markSquare(Diagram& diagram, Vec2 corner) {
    const Vec2 one = unit(a - corner) * 0.045;
    const Vec2 other = unit(c - corner) * 0.045;
    diagram.path({corner + one, corner + one + other, corner + other},
                 {.ink = Role::Muted, .width = 1});
}

FigureOutput show(const Values& values) {
    const double index = values["n"];
    const Radians incidence = radians(values["angle"]);
    const double outside = values["outside"];
    const std::optional<Radians> refracted = refractedAngle(incidence, outside, index);
    const Radians refraction = refracted.value_or(0);
    const double sineIn = directionAt(incidence).y;
    const double sineOut = directionAt(refraction).y;
    const Vec2 in = directionAt(incidence - pi / 2);
    const Vec2 out = directionAt(refraction - pi / 2);
    const Vec2 b = c - in * sineIn;
    const Vec2 d = a + out * sineOut;

    Diagram diagram{.view = {{-1.15, -0.68}, {0.9, 0.72}}, .fact = Fact::Given};
    diagram.outline(outlineOf(Box{{-20, -20}, {20, 0}}),
                    {.ink = Role::Glass, .width = 0, .fill = 0.15});
    diagram.line({-20, 0}, {20, 0}, {.ink = Role::Glass, .width = 1.5});
    diagram.line(a - Vec2{0, 0.6}, a + Vec2{0, 0.6},
                 {.ink = Role::Muted, .width = 1, .dashed = true});
    diagram.fact = Fact::Traced;
    for (const Vec2 edge : {a, c}) {
        drawRay(diagram, {edge - in * 4, edge}, {.ink = Role::Muted, .width = 1.1}, Fact::Incident);
        drawRay(diagram, {edge, edge + (refracted ? out : Vec2{in.x, -in.y}) * 4},
                {.ink = Role::Muted, .width = 1.1});
    }
    diagram.path({a, b, c}, {.ink = Role::Reflected, .width = 0, .fill = 0.12});
    if (refracted)
        diagram.path({a, d, c}, {.ink = Role::Refracted, .width = 0, .fill = 0.12});
    diagram.line(a, b, {.ink = Role::P, .width = 3.5});
    if (refracted)
        diagram.line(d, c, {.ink = Role::P, .width = 3.5});
    diagram.line(a, c, {.ink = Role::S, .width = 3.5});
    diagram.line(b, c, {.ink = Role::Reflected, .width = 4, .arrow = true});
    markSquare(diagram, b);
    for (const Radians from : {0.0, pi / 2})
        diagram.arc(a, 0.17, from, from + incidence,
                    {.ink = Role::Reflected, .width = 1.1, .fill = 0.25});
    diagram.givenLabel(a + directionAt(pi / 2 + incidence / 2) * 0.27, u"i"_s, Role::Reflected);
    diagram.label(a + directionAt(incidence / 2) * 0.24, u"i"_s, Role::Reflected, {}, Fact::Traced);
    diagram.label(mix(b, c, 0.5) + leftOf(in) * 0.03, number(sineIn, 3), Role::Reflected,
                  leftOf(in));
    if (refracted) {
        diagram.line(a, d, {.ink = Role::Refracted, .width = 4, .arrow = true});
        markSquare(diagram, d);
        diagram.arc(c, 0.24, pi, pi + refraction,
                    {.ink = Role::Refracted, .width = 1.1, .fill = 0.25});
        diagram.label(c + directionAt(pi + refraction / 2) * 0.31, u"r"_s, Role::Refracted, {},
                      Fact::Traced);
        diagram.label(mix(a, d, 0.5) - leftOf(out) * 0.03, number(sineOut, 3), Role::Refracted,
                      -leftOf(out));
    }
    diagram.label({0, 0.01}, number(1, 0), Role::S, {0, 1}, Fact::Traced);
    diagram.givenLabel({0.85, -0.02}, RayAtFace::materialName(index), Role::Glass, {-1, -1});
    if (outside != 1)
        diagram.givenLabel({0.85, 0.02}, RayAtFace::materialName(outside), Role::Muted, {-1, 1});
    diagram.aimHandle(a, pi / 2 + incidence, 0.55, "angle", pi / 2);

    const auto ifRefracted = [&](double value) {
        return refracted ? std::optional(value) : std::nullopt;
    };
    const QString law = (outside == 1 ? u"n"_s : uR"(\frac{n_2}{n_1})"_s) +
                        uR"( = \frac{\sin \reflected{i}}{\sin \refracted{r}})"_s;
    return {
        {{diagram}},
        {measured("refractedAngle", tr("Angle of refraction"), ifRefracted(degrees(refraction)), 1,
                  u"°"_s, Role::Refracted),
         measured("sineIn", u"sin i"_s, sineIn, 3, {}, Role::Reflected),
         measured("sineOut", u"sin r"_s, ifRefracted(sineOut), 3, {}, Role::Refracted),
         measured("ratio", u"sin i / sin r"_s, ifRefracted(sineIn / sineOut), 2)},
        refracted
            ? tr("While one end of the crest goes %1 above the surface, the other goes %2 below "
                 "it.")
                  .arg(number(sineIn, 3), number(sineOut, 3))
            : tr("The beam is past the critical angle, so no crest goes on below the surface."),
        {!refracted
             ? law
             : law +
                   uR"( = \frac{\sin \reflected{%1}}{\sin \refracted{%2}} = \frac{\reflected{%3}}{\refracted{%4}} = %5)"_s
                       .arg(inDegrees(incidence), inDegrees(refraction), number(sineIn, 3),
                            number(sineOut, 3), number(sineIn / sineOut, 2))}};
}

const Listed listed([] {
    return Figure{
        u"sines"_s,
        2,
        tr("The triangles behind the sine"),
        tr("Drag the edge of the beam"),
        {slider("angle", tr("Angle of incidence"), 10, 80, 0.5, 45, u"°"_s).typedWithin(1, 89),
         media::indexSlider("n", tr("Refractive index"), 1, 2.5, 0.01, 1.5),
         media::outsideSlider()},
        show};
});

} // namespace fanlight::chapters::sines_figure
