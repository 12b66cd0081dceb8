#include "optics/tracer/curve.h"

namespace fanlight::optics {
namespace {

/// Where a circle meets a line that passes `foot` at its nearest. A near miss is one touch.
void addChord(std::vector<Vec2>& points, const Curve& arc, Vec2 foot, Vec2 along,
              double tolerance) {
    const double gap = distance(foot, arc.centre);
    if (gap >= arc.radius - tolerance) {
        points.push_back(foot);
        return;
    }
    const double half = std::sqrt((arc.radius - gap) * (arc.radius + gap));
    points.push_back(foot + along * half);
    points.push_back(foot - along * half);
}

/// Adds the meetings of the whole lines and circles that two curves lie on.
void addMeetings(std::vector<Vec2>& points, const Curve& a, const Curve& b, double tolerance) {
    if (a.isArc() && b.isArc()) {
        const double apart = distance(a.centre, b.centre);
        if (apart <= tolerance)
            return;
        const Vec2 toward = (b.centre - a.centre) / apart;
        const double reach = (apart + (a.radius * a.radius - b.radius * b.radius) / apart) / 2;
        addChord(points, a, a.centre + toward * reach, leftOf(toward), tolerance);
    } else if (a.isArc() || b.isArc()) {
        const Curve& arc = a.isArc() ? a : b;
        const Curve& line = a.isArc() ? b : a;
        const Vec2 along = unit(line.to - line.from);
        addChord(points, arc, line.from + along * dot(arc.centre - line.from, along), along,
                 tolerance);
    } else {
        const Vec2 along = unit(b.to - b.from);
        const double startSide = cross(along, a.from - b.from);
        const double endSide = cross(along, a.to - b.from);
        if (std::min(startSide, endSide) < -tolerance && std::max(startSide, endSide) > tolerance)
            points.push_back(mix(a.from, a.to, startSide / (startSide - endSide)));
    }
}

} // namespace

Vec2 Curve::middle() const {
    const Vec2 onChord = mix(from, to, 0.5);
    return isArc() ? centre + unit(onChord - centre) * radius : onChord;
}

Box Curve::box() const {
    const double bulge = distance(middle(), mix(from, to, 0.5));
    return Box{from, from}.including(to).grown(bulge);
}

double Curve::distanceTo(Vec2 point) const {
    if (!isArc())
        return optics::distanceTo(Line{from, to}, point);
    const Vec2 spoke = point - centre;
    if (cross(from - centre, spoke) >= 0 && cross(spoke, to - centre) >= 0)
        return std::abs(length(spoke) - radius);
    return std::min(distance(point, from), distance(point, to));
}

std::vector<Curve> curvesOf(const Shape& shape) {
    std::vector<Curve> curves;
    if (const auto* line = std::get_if<Line>(&shape)) {
        curves.push_back({line->from, line->to});
    } else if (const auto* circle = std::get_if<Circle>(&shape)) {
        Vec2 spoke{circle->radius, 0};
        for (int quarter = 0; quarter < 4; ++quarter, spoke = leftOf(spoke))
            curves.push_back({circle->centre + spoke, circle->centre + leftOf(spoke),
                              circle->centre, circle->radius});
    } else {
        const auto& polygon = std::get<Polygon>(shape);
        const bool anticlockwise = signedArea(polygon) > 0;
        for (std::size_t i = 0; i < polygon.points.size(); ++i) {
            const auto [from, to] = polygon.side(i);
            if (from != to)
                curves.push_back(anticlockwise ? Curve{from, to} : Curve{to, from});
        }
    }
    return curves;
}

std::vector<Vec2> contacts(const Curve& a, const Curve& b, double tolerance) {
    std::vector<Vec2> points{a.from, a.to, b.from, b.to};
    addMeetings(points, a, b, tolerance);
    std::erase_if(points, [&](Vec2 point) {
        return a.distanceTo(point) > tolerance || b.distanceTo(point) > tolerance;
    });
    return points;
}

} // namespace fanlight::optics
