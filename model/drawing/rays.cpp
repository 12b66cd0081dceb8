#include "model/drawing/rays.h"

#include "model/drawing/props.h"

namespace fanlight::model {

using namespace optics;

std::vector<Segment> traceLegs(Imager& imager, Vec2 from, Vec2 toward, double wavelength) {
    return imager.follow(from, angleOf(toward - from), wavelength).legs;
}

std::optional<Vec2> findIntersection(const Segment& a, const Segment& b) {
    const double turn = cross(a.direction, b.direction);
    if (std::abs(turn) < 1e-12)
        return std::nullopt;
    return a.from + a.direction * (cross(b.from - a.from, b.direction) / turn);
}

void drawRay(Diagram& diagram, const Line& ray, Style style, Fact fact,
             std::optional<double> pixelSize) {
    const auto marked = drawAs(fact, diagram);
    const double pixel = pixelSize.value_or(usualPixelSize(diagram));
    const std::optional<Line> seen = clipped(ray, diagram.view);
    if (style.arrow && seen && distance(seen->from, seen->to) > 80 * pixel) {
        const Vec2 along = unit(seen->to - seen->from) * (0.5 * pixel);
        const Vec2 tip = mix(seen->from, seen->to, 0.55);
        diagram.path({tip - along * 36 + leftOf(along) * 9, tip - along * 12,
                      tip - along * 36 - leftOf(along) * 9},
                     filled(style.ink, style.opacity));
    }
    style.arrow = false;
    diagram.line(ray.from, ray.to, style);
}

void drawRay(Diagram& diagram, const std::vector<Segment>& legs, const Style& style) {
    for (const Segment& leg : legs)
        drawRay(diagram, {leg.from, leg.to()}, style,
                &leg == legs.data() ? Fact::Incident : Fact::Traced);
}

void drawVirtualRay(Diagram& diagram, const Line& ray, const Ink& ink) {
    if (const auto seen = clipped(ray, diagram.view.grown(0.2 * diagram.view.size().y)))
        drawRay(diagram, *seen, {.ink = ink, .width = 1.1, .opacity = 0.85, .dashed = true});
}

void drawBeam(Diagram& diagram, const std::vector<Segment>& one, const std::vector<Segment>& other,
              const Ink& ink, double opacity) {
    for (std::size_t i = 0; i < std::min(one.size(), other.size()); ++i) {
        const auto marked = drawAs(i == 0 ? Fact::Incident : Fact::Traced, diagram);
        diagram.path({one[i].from, one[i].to(), other[i].to(), other[i].from},
                     filled(ink, opacity));
    }
}

} // namespace fanlight::model
