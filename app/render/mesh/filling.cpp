#include "app/render/mesh/filling.h"

#include <limits>

namespace fanlight::render {
namespace {

using optics::Polygon;
using optics::Vec2;

/// How often an outline changes direction along x.
int countReversals(const Polygon& outline, double Vec2::*x) {
    int reversals = 0;
    double last = 0;
    for (std::size_t i = 0; i < outline.points.size(); ++i) {
        const optics::Line side = outline.side(i);
        if (const double step = side.to.*x - side.from.*x; step != 0)
            reversals += step * std::exchange(last, step) < 0 ? 1 : 0;
    }
    return reversals;
}

/// A rim of fading triangles round a fan of solid ones. It draws nothing and returns false unless
/// the outline is convex, and has no corner or part too narrow for a rim.
bool addIfPlump(Triangles& out, const Polygon& outline) {
    const std::size_t count = outline.points.size();
    const double area = signedArea(outline);
    std::vector<Vec2> outwards(count);
    double perimeter = 0;
    for (std::size_t i = 0; i < count; ++i) {
        const Vec2 along = outline.side(i).to - outline.side(i).from;
        perimeter += length(along);
        outwards[i] = leftOf(unit(along)) * (area > 0 ? -1 : 1);
    }
    if (std::abs(area) < 0.7 * perimeter || countReversals(outline, &Vec2::x) > 2)
        return false;
    for (std::size_t i = 0; i < count; ++i)
        if (const Vec2 next = outwards[(i + 1) % count];
            cross(outwards[i], next) * (area > 0 ? 1 : -1) < -1e-6 ||
            dot(outwards[i], next) < -0.85)
            return false;
    Triangles::Index first = 0;
    for (std::size_t i = 0; i < count; ++i) {
        const Vec2 before = outwards[(i + count - 1) % count];
        const Vec2 rim = (before + outwards[i]) * (out.feather() / (1 + dot(before, outwards[i])));
        const Triangles::Index inner = out.add(outline.points[i] - rim, 0.5, 0.5);
        out.add(outline.points[i] + rim, -0.5, 0.5);
        first = i == 0 ? inner : first;
        const Triangles::Index next = i + 1 < count ? inner + 2 : first;
        if (out.feather() > 0)
            out.join(inner, inner + 1, next + 1, next);
        if (i > 1)
            out.join(first, inner - 2, inner);
    }
    return true;
}

/// Cuts outlines into upright slabs in which no edges end or cross. What is inside is then a
/// trapezium from one edge to another.
class Sweep {
public:
    /// If it `isTurned`, the slabs lie flat.
    Sweep(Triangles& out, Qt::FillRule rule, bool isTurned)
        : m_out(out), m_rule(rule), m_isTurned(isTurned) {}

    void add(const Polygon& outline) {
        for (std::size_t i = 0; i < outline.points.size(); ++i) {
            Vec2 from = turned(outline.side(i).from);
            Vec2 to = turned(outline.side(i).to);
            const int winding = from.x < to.x ? 1 : -1;
            if (winding < 0)
                std::swap(from, to);
            if (to.x - from.x > 1e-6)
                m_edges.push_back({from, to, (to.y - from.y) / (to.x - from.x),
                                   (to.x - from.x) / distance(from, to), winding});
        }
    }

    void fill() {
        std::ranges::sort(m_edges, {}, [](const Edge& edge) { return edge.from.x; });
        auto next = m_edges.begin();
        // Each slab either takes an edge up, or is at least a set width, so this ends.
        for (double left = 0; next != m_edges.end() || !m_active.empty();) {
            left = m_active.empty() ? next->from.x : left;
            for (; next != m_edges.end() && next->from.x <= left + narrowest / 2; ++next)
                m_active.push_back(&*next);
            double right =
                next != m_edges.end() ? next->from.x : std::numeric_limits<double>::infinity();
            std::erase_if(m_active,
                          [&](const Edge* edge) { return edge->to.x <= left + narrowest / 2; });
            for (const Edge* edge : m_active)
                right = std::min(right, edge->to.x);
            if (m_active.empty())
                continue;
            right = sortUpToCrossing(left, right);
            addSlab(left, right);
            left = right;
        }
    }

private:
    struct Edge {
        Vec2 from;
        Vec2 to;
        double slope = 0;
        double cosine = 1;
        int winding = 1;

        [[nodiscard]] double at(double x) const { return from.y + slope * (x - from.x); }
    };

    /// In pixels. It bounds the work on a scribble, whose edges all cross.
    static constexpr double narrowest = 0.2;

    [[nodiscard]] Vec2 turned(Vec2 point) const {
        return m_isTurned ? Vec2{point.y, point.x} : point;
    }

    /// Returns where the slab must end.
    double sortUpToCrossing(double left, double right) {
        const double probe = left + narrowest / 2;
        std::ranges::sort(m_active, {}, [probe](const Edge* edge) { return edge->at(probe); });
        for (std::size_t i = 1; i < m_active.size(); ++i) {
            const Edge& upper = *m_active[i - 1];
            const Edge& lower = *m_active[i];
            if (upper.at(right) > lower.at(right) + 0.01) {
                const double crossing =
                    probe + (lower.at(probe) - upper.at(probe)) / (upper.slope - lower.slope);
                right = std::min(right, std::max(left + narrowest, crossing));
            }
        }
        return right;
    }

    void addSlab(double left, double right) {
        int winding = 0;
        const Edge* top = nullptr;
        for (const Edge* edge : m_active) {
            winding += edge->winding;
            const bool isInside = m_rule == Qt::OddEvenFill ? winding % 2 != 0 : winding != 0;
            if (isInside && top == nullptr)
                top = edge;
            else if (!isInside && top != nullptr)
                addTrapezium(*std::exchange(top, nullptr), *edge, left, right);
        }
    }

    void addTrapezium(const Edge& top, const Edge& bottom, double left, double right) {
        const auto corner = [&](double x, bool isTop) {
            // A steep edge fades out far above itself, but must not spike past its own end.
            const Edge& edge = isTop ? top : bottom;
            const auto [least, most] = std::minmax(edge.from.y, edge.to.y);
            const double y = std::clamp(
                edge.at(x) + (isTop ? -1 : 1) * m_out.feather() / edge.cosine, least - 2, most + 2);
            return m_out.add(turned({x, y}), (y - top.at(x)) * top.cosine,
                             (bottom.at(x) - y) * bottom.cosine);
        };
        const std::array corners{corner(left, true), corner(right, true), corner(right, false),
                                 corner(left, false)};
        m_out.join(corners[0], corners[1], corners[2], corners[3]);
    }

    Triangles& m_out;
    Qt::FillRule m_rule;
    bool m_isTurned;
    std::vector<Edge> m_edges;
    std::vector<const Edge*> m_active;
};

} // namespace

// This is Sutherland and Hodgman's method.
Polygon cutToBox(Polygon outline, const optics::Box& box) {
    if (std::ranges::all_of(outline.points, [&](Vec2 point) { return box.contains(point); }))
        return outline;
    std::erase_if(outline.points, [](Vec2 point) { return !std::isfinite(point.x + point.y); });
    for (const auto& [x, limit, way] :
         {std::tuple(&Vec2::x, box.min.x, 1), std::tuple(&Vec2::x, box.max.x, -1),
          std::tuple(&Vec2::y, box.min.y, 1), std::tuple(&Vec2::y, box.max.y, -1)}) {
        Polygon kept;
        for (std::size_t i = 0; i < outline.points.size(); ++i) {
            const optics::Line side = outline.side(i);
            const double from = way * (side.from.*x - limit);
            const double to = way * (side.to.*x - limit);
            if (from >= 0)
                kept.points.push_back(side.from);
            if ((from < 0) != (to < 0))
                kept.points.emplace_back(mix(side.from, side.to, from / (from - to))).*x = limit;
        }
        outline = std::move(kept);
    }
    return outline;
}

void addFill(Triangles& out, std::vector<Polygon> outlines, Qt::FillRule rule) {
    for (Polygon& outline : outlines) {
        outline = cutToBox(std::move(outline), out.box().grown(4));
        const auto isRepeat = [](Vec2 a, Vec2 b) { return dot(a - b, a - b) < 1e-6; };
        auto& points = outline.points;
        points.erase(std::unique(points.begin(), points.end(), isRepeat), points.end());
        while (points.size() > 1 && isRepeat(points.front(), points.back()))
            points.pop_back();
    }
    std::erase_if(outlines, [](const Polygon& outline) { return outline.points.size() < 3; });
    if (outlines.empty() || (outlines.size() == 1 && addIfPlump(out, outlines[0])))
        return;
    // Edges are smoothest when the slabs are cut across them.
    const Vec2 size = boxAround(outlines[0]).size();
    const int acrossX = std::max(2, countReversals(outlines[0], &Vec2::x));
    const int acrossY = std::max(2, countReversals(outlines[0], &Vec2::y));
    Sweep sweep(out, rule, acrossX == acrossY ? size.y > size.x : acrossX > acrossY);
    for (const Polygon& outline : outlines)
        sweep.add(outline);
    sweep.fill();
}

} // namespace fanlight::render
