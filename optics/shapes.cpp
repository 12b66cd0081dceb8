#include "optics/shapes.h"

#include "optics/curve.h"

#include <limits>

namespace fanlight::optics {
namespace {

/// Whether the ends of `other` are on opposite sides of `line`, or touch it.
bool straddles(const Line& line, const Line& other) {
    const Vec2 along = line.to - line.from;
    return cross(along, other.from - line.from) * cross(along, other.to - line.from) <= 0;
}

bool meet(const Line& a, const Line& b) {
    const auto boxOf = [](const Line& line) {
        return Box{line.from, line.from}.including(line.to);
    };
    return boxOf(a).overlaps(boxOf(b)) && straddles(a, b) && straddles(b, a);
}

/// Adds all but the curve's last point.
void flatten(const Curve& curve, double tolerance, std::vector<Vec2>& points, int halvings = 0) {
    const Vec2 middle = curve.middle();
    const double gap = distance(middle, mix(curve.from, curve.to, 0.5));
    const double allowed = std::min(tolerance, 0.0085 * distance(curve.from, curve.to));
    if (gap <= allowed || halvings == 8) {
        points.push_back(curve.from);
        return;
    }
    flatten(curve.between(curve.from, middle), tolerance, points, halvings + 1);
    flatten(curve.between(middle, curve.to), tolerance, points, halvings + 1);
}

/// Adds all but the last point of an arc or a parabola, whose curves may run against it.
void flatten(const Shape& open, const Arc& span, double tolerance, std::vector<Vec2>& points) {
    std::vector<Vec2> own;
    const std::vector<Curve> curves = curvesOf(open);
    for (const Curve& curve : curves)
        flatten(curve, tolerance, own);
    if (!curves.empty() && curves.front().from != span.from) {
        own.front() = span.from;
        std::reverse(own.begin() + 1, own.end());
    }
    points.insert(points.end(), own.begin(), own.end());
}

} // namespace

Outline::Outline(const std::vector<Vec2>& points, const std::vector<double>& bulges) {
    for (std::size_t i = 0; i < points.size(); ++i)
        sides.push_back({points[i], points[(i + 1) % points.size()], bulges[i]});
}

std::vector<Vec2> Outline::points() const {
    std::vector<Vec2> all(sides.size());
    std::ranges::transform(sides, all.begin(), &Arc::from);
    return all;
}

std::vector<double> Outline::bulges() const {
    std::vector<double> all(sides.size());
    std::ranges::transform(sides, all.begin(), &Arc::bulge);
    return all;
}

Arc arcThrough(Vec2 from, Vec2 through, Vec2 to) {
    // The bulge is the tangent of half the turn at any point of the arc.
    const Vec2 first = through - from;
    const Vec2 second = to - through;
    const double sum = length(first) * length(second) + dot(first, second);
    return {from, to, sum > 1e-12 * dot(first, first) ? cross(first, second) / sum : 0};
}

bool isClosed(const Shape& shape) {
    if (const auto* outline = std::get_if<Outline>(&shape))
        return !outline->isOpen;
    return std::holds_alternative<Circle>(shape) || std::holds_alternative<Polygon>(shape);
}

double signedArea(const Polygon& polygon) {
    double twice = 0;
    for (std::size_t i = 0; i < polygon.points.size(); ++i) {
        const auto [from, to] = polygon.side(i);
        twice += cross(from - polygon.points[0], to - polygon.points[0]);
    }
    return twice / 2;
}

Vec2 meanPoint(const Polygon& polygon) {
    Vec2 sum;
    for (const Vec2 point : polygon.points)
        sum = sum + point;
    return sum / static_cast<double>(polygon.points.size());
}

Polygon withoutRepeats(Polygon polygon) {
    std::vector<Vec2>& points = polygon.points;
    points.erase(std::unique(points.begin(), points.end()), points.end());
    if (points.size() > 1 && points.front() == points.back())
        points.pop_back();
    return polygon;
}

bool crossesItself(const Polygon& polygon) {
    const Polygon plain = withoutRepeats(polygon);
    const std::size_t count = plain.points.size();
    for (std::size_t i = 0; i < count; ++i) {
        const Line first = plain.side(i);
        for (std::size_t j = i + 2; j < (i == 0 ? count - 1 : count); ++j)
            if (meet(first, plain.side(j)))
                return true;
    }
    return false;
}

bool contains(const Polygon& polygon, Vec2 point) {
    bool inside = false;
    Vec2 from = polygon.points.back();
    for (const Vec2 to : polygon.points) {
        const bool spansHeight = (from.y > point.y) != (to.y > point.y);
        if (spansHeight && (cross(to - from, point - from) > 0) == (to.y > from.y))
            inside = !inside;
        from = to;
    }
    return inside;
}

bool contains(const Shape& shape, Vec2 point) {
    if (const auto* circle = std::get_if<Circle>(&shape))
        return distance(circle->centre, point) < circle->radius;
    if (std::holds_alternative<Outline>(shape))
        return isClosed(shape) && encloses(curvesOf(shape), point);
    const auto* polygon = std::get_if<Polygon>(&shape);
    return polygon != nullptr && contains(*polygon, point);
}

double distanceTo(const Line& line, Vec2 point) {
    const Vec2 along = line.to - line.from;
    const double square = dot(along, along);
    const double share = square > 0 ? dot(point - line.from, along) / square : 0;
    return distance(point, line.from + along * std::clamp(share, 0.0, 1.0));
}

double distanceTo(const Polygon& polygon, Vec2 point) {
    if (contains(polygon, point))
        return 0;
    double nearest = std::numeric_limits<double>::infinity();
    for (std::size_t i = 0; i < polygon.points.size(); ++i)
        nearest = std::min(nearest, distanceTo(polygon.side(i), point));
    return nearest;
}

Box boxAround(const Shape& shape) {
    if (const auto* circle = std::get_if<Circle>(&shape))
        return Box{circle->centre, circle->centre}.grown(circle->radius);
    const std::vector<Curve> curves = curvesOf(shape);
    if (curves.empty())
        return {};
    // No curve passes a point where it is level or upright, except a parabola.
    Box box{curves.front().from, curves.front().from};
    for (const Curve& curve : curves) {
        box = box.including(curve.from).including(curve.to);
        if (curve.isParabola())
            box = box.including(curve.box().min).including(curve.box().max);
    }
    return box;
}

Polygon outlineOf(const Box& box) {
    return {{box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}}};
}

Polygon outlineOf(const Shape& shape, double tolerance) {
    if (const auto* polygon = std::get_if<Polygon>(&shape))
        return *polygon;
    if (const auto* line = std::get_if<Line>(&shape))
        return {{line->from, line->to}};
    if (tolerance == 0)
        tolerance = std::numeric_limits<double>::infinity();
    Polygon flat;
    if (std::holds_alternative<Circle>(shape)) {
        for (const Curve& quarter : curvesOf(shape))
            flatten(quarter, tolerance, flat.points);
    } else if (const auto* outline = std::get_if<Outline>(&shape)) {
        for (const Arc& side : outline->sides)
            flatten(side, side, tolerance, flat.points);
        if (outline->isOpen && !outline->sides.empty())
            flat.points.push_back(outline->sides.back().to);
    } else {
        const auto* parabola = std::get_if<Parabola>(&shape);
        const Arc& span = parabola != nullptr ? parabola->span : std::get<Arc>(shape);
        flatten(shape, span, tolerance, flat.points);
        flat.points.push_back(span.to);
    }
    return flat;
}

std::optional<Line> clipped(const Line& line, const Box& box) {
    double first = 0;
    double last = 1;
    for (const auto axis : {&Vec2::x, &Vec2::y}) {
        const double start = line.from.*axis;
        const double step = line.to.*axis - start;
        if (step == 0 && (start < box.min.*axis || start > box.max.*axis))
            return std::nullopt;
        if (step != 0) {
            first = std::max(first, ((step > 0 ? box.min : box.max).*axis - start) / step);
            last = std::min(last, ((step > 0 ? box.max : box.min).*axis - start) / step);
        }
    }
    if (first > last)
        return std::nullopt;
    return Line{mix(line.from, line.to, first), mix(line.from, line.to, last)};
}

} // namespace fanlight::optics
