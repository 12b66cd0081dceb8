#include "model/scene/picking.h"

#include "optics/curve.h"

namespace fanlight::scene {
namespace {

using namespace optics;

double distanceToEdge(const Silhouette& shown, Vec2 place) {
    double nearest = std::numeric_limits<double>::infinity();
    for (std::size_t i = 0; i + (shown.closed ? 0 : 1) < shown.outline.points.size(); ++i)
        nearest = std::min(nearest, distanceTo(shown.outline.side(i), place));
    return nearest;
}

} // namespace

std::optional<Uid> elementAt(const Document& document, Vec2 place, const Box& view, double pixel) {
    std::optional<Uid> best;
    double smallest = std::numeric_limits<double>::infinity();
    for (const Element& part : document.parts) {
        const Silhouette shown = part.silhouette(view, pixel);
        const double away = distanceToEdge(shown, place);
        if (away < 8 * pixel || (shown.closed && contains(shown.outline, place))) {
            const double bulk =
                shown.closed ? std::sqrt(std::abs(signedArea(shown.outline))) : away;
            if (bulk <= smallest) {
                smallest = bulk;
                best = part.uid;
            }
        }
    }
    return best;
}

Selection elementsIn(const Document& document, const Box& box) {
    Selection found;
    for (const Element& part : document.parts)
        if (box.contains(part.pivot()))
            found.push_back(part.uid);
    std::ranges::sort(found);
    return found;
}

Vec2 findPivot(const Document& document, const Selection& selection) {
    Polygon pivots;
    for (const Element& part : document.parts)
        if (isIn(selection, part))
            pivots.points.push_back(part.pivot());
    return meanPoint(pivots);
}

double gridStep(double pixel) {
    return roundSize(30 * pixel);
}

Snapper::Snapper(const Document& document, const Selection& moving, double pixel) : m_pixel(pixel) {
    for (const Element& part : document.parts) {
        if (isIn(moving, part))
            continue;
        for (const std::vector<Vec2>& points : {listAnchors(part), part.foci()})
            m_anchors.insert(m_anchors.end(), points.begin(), points.end());
        if (const auto points = part.cardinalPoints())
            m_edges.push_back({points->front - points->axis * (1e4 * pixel),
                               points->front + points->axis * (1e4 * pixel)});
        if (part.isSource() || part.category() == Category::Instruments)
            continue;
        for (const Curve& curve :
             curvesOf(part.shape(Box{part.pivot(), part.pivot()}.grown(1e4 * pixel))))
            if (curve.isStraight())
                m_edges.push_back({curve.from, curve.to});
    }
}

Vec2 Snapper::pullOn(const std::vector<Vec2>& points) const {
    std::optional<Vec2> pull;
    const auto consider = [&](Vec2 gap, double reach) {
        const bool isNearest = length(gap) < (pull ? length(*pull) : reach);
        if (isNearest)
            pull = gap;
        return isNearest;
    };
    for (const Vec2 point : points)
        for (const Vec2 anchor : m_anchors)
            consider(anchor - point, 8 * m_pixel);
    if (pull)
        return *pull;
    const auto toGrid = [&](double value) {
        const double gap = -std::remainder(value, gridStep(m_pixel));
        return std::abs(gap) < 4 * m_pixel ? gap : -std::remainder(value, roundSize(m_pixel / 2));
    };
    const Vec2 gridPull{toGrid(points.front().x), toGrid(points.front().y)};
    Vec2 slide;
    for (const Vec2 point : points) {
        for (const Line& edge : m_edges) {
            const Vec2 along = unit(edge.to - edge.from);
            if (distanceTo(edge, point) < 5 * m_pixel &&
                consider(leftOf(along) * cross(along, edge.from - point), 5 * m_pixel))
                slide = along;
        }
    }
    // The grid still counts along the edge.
    return pull ? *pull + slide * dot(gridPull, slide) : gridPull;
}

std::vector<Vec2> Snapper::listAnchors(const Element& part) {
    std::vector<Vec2> anchors{part.pivot()};
    const Shape shape = part.shape();
    std::vector<Vec2> corners(part.corners().begin(), part.corners().end());
    if (const auto* outline = std::get_if<Outline>(&shape))
        corners = outline->points();
    else if (corners.empty() && !std::holds_alternative<Circle>(shape))
        corners = outlineOf(shape).points;
    constexpr std::size_t most = 24;
    if (corners.size() <= most)
        anchors.insert(anchors.end(), corners.begin(), corners.end());
    return anchors;
}

double Snapper::tidyAngle(double degrees) {
    const double past = std::remainder(degrees, 15);
    return std::abs(past) < 1.5 ? degrees - past : std::round(10 * degrees) / 10;
}

} // namespace fanlight::scene
