#include "app/lab/part_drawing.h"
#include "app/lab/picking.h"
#include "app/lab/properties.h"
#include "chapters/figure/protractor.h"
#include "chapters/figure/words.h"

namespace fanlight::lab {
namespace {

using namespace optics;
using namespace chapters;

void drawRuler(Diagram& diagram, const Part& ruler, double pixel) {
    const Line edge{ruler.points[0], ruler.points[1]};
    const double whole = distance(edge.from, edge.to);
    const Vec2 along = (edge.to - edge.from) / whole;
    const Vec2 down = -leftOf(along) * pixel;
    const bool upright = along.x >= 0;
    const auto write = [&](Vec2 at, double below, const QString& text, Role role) {
        diagram.shapes.emplace_back(Writing{at + down * (below + (upright ? 5 : -5)), text, role,
                                            14, angleOf(upright ? along : -along)});
    };
    diagram.outline(silhouetteOf(ruler, diagram.view, pixel).outline,
                    {.ink = Role::Accent, .width = 1, .opacity = 0.5, .fill = 0.08});
    if (whole > 60 * pixel)
        write(mix(edge.from, edge.to, 0.5), 46, tidyNumber(whole, 4), Role::Accent);
    const std::optional<Line> seen = clipped(edge, diagram.view.grown(40 * pixel));
    if (!seen)
        return;
    const double numbered = roundSize(52 * pixel);
    const int parts = numbered > 80 * pixel ? 10 : 5;
    const double step = numbered / parts;
    for (auto tick = static_cast<long long>(std::ceil(distance(edge.from, seen->from) / step));
         static_cast<double>(tick) * step <= distance(edge.from, seen->to) + pixel / 100; ++tick) {
        const double value = static_cast<double>(tick) * step;
        const Vec2 at = edge.from + along * value;
        diagram.line(at, at + down * (tick % parts == 0 ? 13 : 6), {.width = 1, .opacity = 0.85});
        if (tick % parts == 0)
            write(at + along * (tick == 0                    ? 7 * pixel
                                : whole - value < 10 * pixel ? -10 * pixel
                                                             : 0),
                  23, tidyNumber(value), Role::Text);
    }
}

void drawProtractorPart(Diagram& diagram, const Part& protractor, double pixel) {
    const double radius = protractor[Field::Radius];
    const Radians zero = radians(protractor.angle);
    const Radians arm = radians(protractor[Field::Arm]);
    drawProtractor(diagram, protractor.at, radius, zero, pixel);
    if (arm == 0)
        return;
    diagram.arc(protractor.at, std::min(0.4 * radius, 70 * pixel), zero, zero + arm,
                {.ink = Role::Accent, .width = 1, .fill = 0.16});
    diagram.line(protractor.at, protractor.at + directionAt(zero + arm) * (radius + 16 * pixel),
                 {.ink = Role::Accent, .width = 1.2});
    diagram.shapes.emplace_back(Writing{
        protractor.at + directionAt(zero + arm) * (radius + 52 * pixel) - Vec2{0, 5 * pixel},
        inDegrees(std::abs(arm)), Role::Accent, 15});
}

/// A cross-bar marks the end that positions count from, and a head the way that counts as forward.
void drawDetector(Diagram& diagram, const Part& detector, double pixel) {
    const Style style{.ink = Role::P, .width = 2};
    const Vec2 forward = leftOf(unit(detector.points[1] - detector.points[0])) * (8 * pixel);
    diagram.path(detector.points, {.ink = Role::P, .width = 9, .opacity = 0.22});
    diagram.path(detector.points, style);
    diagram.line(detector.points[0] - forward, detector.points[0] + forward, style);
    if (detector[Field::Counts] != 0) {
        const Vec2 middle = pivotOf(detector);
        diagram.path({middle + leftOf(forward) * 0.7, middle + forward * 1.3,
                      middle - leftOf(forward) * 0.7},
                     style);
    }
}

} // namespace

void drawInstrument(Diagram& diagram, const Part& part, double pixel) {
    if (part.kind == Kind::Ruler)
        drawRuler(diagram, part, pixel);
    else if (part.kind == Kind::Protractor)
        drawProtractorPart(diagram, part, pixel);
    else
        drawDetector(diagram, part, pixel);
}

} // namespace fanlight::lab
