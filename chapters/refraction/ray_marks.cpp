#include "chapters/refraction/ray_marks.h"

namespace fanlight::chapters::ray_marks {

scene::Glass plainGlass(const Shape& shape, double index) {
    scene::Glass glass = glassIn(shape, {index});
    glass.material.reflects = false;
    return glass;
}

Diagram drawBeams(const scene::Document& bench, const Box& view) {
    Diagram diagram = drawBench(bench, view);
    if (diagram.light)
        diagram.light->look.streak = diagram.light->look.flares = false;
    for (const Segment& leg : legsOf(diagram))
        if (leg.power > 0.2)
            drawRay(diagram, {leg.from, leg.to()}, {.ink = Role::Text, .width = 0, .arrow = true},
                    leg.depth == 0 ? Fact::Incident : Fact::Traced);
    return diagram;
}

std::vector<Segment> legsOf(const Diagram& diagram) {
    std::vector<Segment> legs;
    if (diagram.light)
        for (const Segment leg : trace(diagram.light->scene))
            legs.push_back(leg);
    return legs;
}

void drawNormal(Diagram& diagram, Vec2 at, Vec2 reach, Fact fact) {
    const auto marked = drawAs(fact, diagram);
    diagram.line(at - reach, at + reach, {.ink = Role::Muted, .width = 1.3, .dashed = true});
}

void drawAngle(Diagram& diagram, Vec2 at, Vec2 normal, Vec2 ray, double radius, Role role,
               Fact fact) {
    const auto marked = drawAs(fact, diagram);
    const Radians from = angleOf(normal);
    const Radians turn = wrapped(angleOf(ray) - from);
    diagram.arc(at, radius, from, from + turn, {.ink = role, .width = 1.2, .fill = 0.25});
    // The words go on the other side of the normal, where no ray runs through them.
    const Vec2 aside = leftOf(normal) * (turn < 0 ? 1 : -1);
    diagram.label(at + normal * (0.75 * radius), inDegrees(std::abs(turn)), role, aside,
                  fact == Fact::Incident ? fact : Fact::Measured);
}

QString nameOfMedium(double index) {
    const QString name = RayAtFace::materialName(index);
    return name == RayAtFace::materialName(media::highestIndex) ? u"n = "_s + number(index, 2)
                                                                : name;
}

} // namespace fanlight::chapters::ray_marks
