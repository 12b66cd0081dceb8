#include "app/lab/picking.h"

#include "app/lab/optical_form.h"
#include "optics/curve.h"

namespace fanlight::lab {
namespace {

using namespace optics;

Silhouette boxOn(const Part& part, const Box& local) {
    Polygon outline = outlineOf(local);
    for (Vec2& point : outline.points)
        point = part.toWorld(point);
    return {outline, true};
}

/// Letters average a little over half their height in width.
Box textBox(const Part& label, double pixel) {
    const double size = std::max(label[Field::TextSize], 11 * pixel);
    const QStringList lines = label.text.split(u'\n');
    const auto longest =
        std::ranges::max(lines, {}, [](const QString& line) { return line.size(); }).size();
    const double width = size * std::max(1.0, 0.56 * static_cast<double>(longest));
    const double left = -width * label[Field::Align] / 2;
    return {{left, size * (0.9 - 1.22 * static_cast<double>(lines.size()))}, {left + width, size}};
}

double distanceToEdge(const Silhouette& shown, Vec2 place) {
    double nearest = std::numeric_limits<double>::infinity();
    for (std::size_t i = 0; i + (shown.closed ? 0 : 1) < shown.outline.points.size(); ++i)
        nearest = std::min(nearest, distanceTo(shown.outline.side(i), place));
    return nearest;
}

} // namespace

Silhouette silhouetteOf(const Part& part, const Box& view, double pixel) {
    switch (part.kind) {
    case Kind::Laser:
    case Kind::Cone: {
        const double half = std::max(9 * pixel, part[Field::Waist]);
        return boxOn(part, {{(part.kind == Kind::Laser ? -48 : -26) * pixel, -half}, {0, half}});
    }
    case Kind::Beam:
        return boxOn(part, {{-12 * pixel, -part[Field::Width] / 2}, {0, part[Field::Width] / 2}});
    case Kind::Point: return {outlineOf(Circle{part.at, 10 * pixel}), true};
    case Kind::Label: return boxOn(part, textBox(part, pixel));
    case Kind::Sketch: return {{part.points}};
    case Kind::HalfPlane: {
        const Polygon whole = outlineOf(shapeOf(part, view));
        return {{{whole.points[2], whole.points[3]}}};
    }
    case Kind::Ruler: {
        const Vec2 down = leftOf(unit(part.points[0] - part.points[1])) * (34 * pixel);
        return {{{part.points[0], part.points[1], part.points[1] + down, part.points[0] + down}},
                true};
    }
    default:
        const Shape shape = shapeOf(part);
        return {outlineOf(shape, 0.3 * pixel), isClosed(shape)};
    }
}

std::optional<int> partAt(const Document& document, Vec2 place, const Box& view, double pixel) {
    std::optional<int> best;
    double smallest = std::numeric_limits<double>::infinity();
    for (int index = 0; const Part& part : document.parts) {
        const Silhouette shown = silhouetteOf(part, view, pixel);
        const double away = distanceToEdge(shown, place);
        if (away < 8 * pixel || (shown.closed && contains(shown.outline, place))) {
            const double bulk =
                shown.closed ? std::sqrt(std::abs(signedArea(shown.outline))) : away;
            if (bulk <= smallest) {
                smallest = bulk;
                best = index;
            }
        }
        ++index;
    }
    return best;
}

Selection partsIn(const Document& document, const Box& box) {
    Selection found;
    for (int index = 0; index < std::ssize(document.parts); ++index)
        if (box.contains(pivotOf(document.parts[index])))
            found.push_back(index);
    return found;
}

Vec2 pivotOf(const Document& document, const Selection& selection) {
    Polygon pivots;
    for (const int index : selection)
        pivots.points.push_back(pivotOf(document.parts[index]));
    return meanPoint(pivots);
}

double roundSize(double size) {
    const double decade = std::pow(10, std::floor(std::log10(size)));
    const double leading = size / decade;
    return decade * (leading <= 1 ? 1 : leading <= 2 ? 2 : leading <= 5 ? 5 : 10);
}

double gridStep(double pixel) {
    return roundSize(30 * pixel);
}

Magnet::Magnet(const Document& document, const Selection& moving, double pixel) : m_pixel(pixel) {
    for (int index = 0; index < std::ssize(document.parts); ++index) {
        if (std::ranges::binary_search(moving, index))
            continue;
        const Part& part = document.parts[index];
        for (const std::vector<Vec2>& points : {anchorsOf(part), fociOf(part)})
            m_anchors.insert(m_anchors.end(), points.begin(), points.end());
        if (part.isSource() || part.kind > Kind::Aperture)
            continue;
        for (const Curve& curve : curvesOf(shapeOf(part, Box{part.at, part.at}.grown(1e4 * pixel))))
            if (curve.isStraight())
                m_edges.push_back({curve.from, curve.to});
    }
}

Vec2 Magnet::pullOn(const std::vector<Vec2>& points) const {
    std::optional<Vec2> pull;
    const auto consider = [&](Vec2 gap, double reach) {
        if (length(gap) < (pull ? length(*pull) : reach))
            pull = gap;
    };
    for (const Vec2 point : points)
        for (const Vec2 anchor : m_anchors)
            consider(anchor - point, 8 * m_pixel);
    if (pull)
        return *pull;
    for (const Vec2 point : points) {
        for (const Line& edge : m_edges) {
            if (distanceTo(edge, point) < 5 * m_pixel) {
                const Vec2 across = leftOf(unit(edge.to - edge.from));
                consider(across * dot(edge.from - point, across), 5 * m_pixel);
            }
        }
    }
    const auto toGrid = [&](double value) {
        const double gap = -std::remainder(value, gridStep(m_pixel));
        return std::abs(gap) < 4 * m_pixel ? gap : -std::remainder(value, roundSize(m_pixel / 2));
    };
    return pull.value_or(Vec2{toGrid(points.front().x), toGrid(points.front().y)});
}

std::vector<Vec2> Magnet::anchorsOf(const Part& part) {
    std::vector<Vec2> anchors{pivotOf(part)};
    const Shape shape = shapeOf(part);
    std::vector<Vec2> corners = part.points;
    if (const auto* outline = std::get_if<Outline>(&shape))
        corners = outline->points();
    else if (corners.empty() && part.kind != Kind::HalfPlane &&
             !std::holds_alternative<Circle>(shape))
        corners = outlineOf(shape).points;
    constexpr std::size_t most = 24;
    if (corners.size() <= most)
        anchors.insert(anchors.end(), corners.begin(), corners.end());
    return anchors;
}

double Magnet::tidyAngle(double degrees) {
    const double past = std::remainder(degrees, 15);
    return std::abs(past) < 1.5 ? degrees - past : std::round(10 * degrees) / 10;
}

} // namespace fanlight::lab
