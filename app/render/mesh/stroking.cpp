#include "app/render/mesh/stroking.h"

#include "optics/angles.h"

#include <numeric>

namespace fanlight::render {
namespace {

using optics::Vec2;

/// A line is a strip of triangles that never overlap at a corner, so that a faint one stays even.
class Stroker {
public:
    Stroker(Triangles& out, const QPen& pen, double width)
        : m_out(out), m_half(width / 2), m_reach(m_half + out.feather()), m_cap(pen.capStyle()),
          m_join(pen.joinStyle()),
          m_longestMitre(pen.miterLimit() * (m_join == Qt::SvgMiterJoin ? m_half : width)) {}

    void addPoint(Vec2 point) {
        constexpr double shortest = 0.05;
        if (m_points.empty() || distance(m_points.back(), point) > shortest)
            m_points.push_back(point);
    }

    /// Draws through the points that have been added since the last time.
    void finish(bool isClosed = false) {
        if (isClosed && m_points.size() > 2 && distance(m_points.front(), m_points.back()) <= 0.05)
            m_points.pop_back();
        if (isClosed && m_points.size() > 2)
            drawRing();
        else if (m_points.size() > 1 || (m_points.size() == 1 && m_cap != Qt::FlatCap))
            drawOpen();
        m_points.clear();
    }

private:
    using Index = Triangles::Index;

    /// The two corners at one place along the strip.
    struct Rung {
        Index left = 0;
        Index right = 0;
    };
    struct Corner {
        Rung before;
        Rung after;
    };

    Index addCorner(Vec2 at, double left) { return m_out.add(at, m_half - left, m_half + left); }
    Rung addRung(Vec2 at, Vec2 toLeft) {
        return {addCorner(at + toLeft * m_reach, m_reach),
                addCorner(at - toLeft * m_reach, -m_reach)};
    }
    void connect(Rung a, Rung b) { m_out.join(a.left, b.left, b.right, a.right); }

    /// Fills a sector between two corners that are there. `side` is 1 if they count as on the left.
    void addSector(Index hub, Vec2 centre, Vec2 spoke, double angle, Rung ends, double side) {
        // A chord then strays from its arc by less than a tenth of a pixel.
        const int steps = static_cast<int>(std::ceil(std::abs(angle) * std::sqrt(m_reach / 0.8)));
        const Vec2 turn{std::cos(angle / std::max(1, steps)), std::sin(angle / std::max(1, steps))};
        Index last = ends.left;
        for (int step = 1; step < steps; ++step) {
            spoke = rotated(spoke, turn);
            const Index next = addCorner(centre + spoke * m_reach, side * m_reach);
            m_out.join(hub, std::exchange(last, next), next);
        }
        m_out.join(hub, last, ends.right);
    }

    /// `way` is 1 at the line's far end, and −1 at its start.
    Rung addEnd(Vec2 at, Vec2 along, double way) {
        const Vec2 left = leftOf(along);
        const Vec2 outward = along * way;
        if (m_cap == Qt::RoundCap) {
            const Rung rung = addRung(at, left);
            addSector(addCorner(at, 0), at, left, -way * optics::pi,
                      {rung.left, addCorner(at - left * m_reach, m_reach)}, 1);
            return rung;
        }
        if (m_cap == Qt::SquareCap)
            at = at + outward * m_half;
        // Nobody can see that the end of a thin line is not smooth.
        if (m_half <= 2 || m_out.feather() == 0)
            return addRung(at, left);
        const Rung rung = addRung(at - outward * m_out.feather(), left);
        const Rung rim = addRung(at + outward * m_out.feather(), left);
        m_out.fade(rim.left);
        m_out.fade(rim.right);
        connect(rung, rim);
        return rung;
    }

    Corner addBend(Vec2 from, Vec2 at, Vec2 to) {
        const double lengthBefore = distance(from, at);
        const double lengthAfter = distance(at, to);
        const Vec2 before = leftOf(at - from) / lengthBefore;
        const Vec2 after = leftOf(to - at) / lengthAfter;
        const double cosine = dot(before, after);
        const Vec2 mitre = (before + after) / std::max(1e-6, 1 + cosine);
        const double tip = m_reach * length(mitre);
        if (cosine > 0 && tip - m_reach < 0.1) {
            const Rung rung = addRung(at, mitre);
            return {rung, rung};
        }
        const double side = cross(before, after) > 0 ? -1 : 1;
        const double overlap =
            m_reach * std::abs(cross(before, after)) / std::max(1e-6, 1 + cosine);
        const bool meetsInside =
            cosine > -0.999 && overlap <= std::min(lengthBefore, lengthAfter) / 2;
        const auto addInner = [&](Vec2 toLeft) {
            return addCorner(at - toLeft * (side * m_reach), -side * m_reach);
        };
        const Index innerBefore = addInner(meetsInside ? mitre : before);
        const Index innerAfter = meetsInside ? innerBefore : addInner(after);
        const Rung outer{addCorner(at + before * (side * m_reach), side * m_reach),
                         addCorner(at + after * (side * m_reach), side * m_reach)};
        const Index hub = addCorner(at, 0);
        if (meetsInside) {
            m_out.join(hub, innerBefore, outer.left);
            m_out.join(hub, outer.right, innerAfter);
        }
        if (m_join == Qt::RoundJoin)
            addSector(hub, at, before * side, -side * std::acos(std::clamp(cosine, -1.0, 1.0)),
                      outer, side);
        else if (m_join != Qt::BevelJoin && cosine > -0.999 && tip <= m_longestMitre)
            m_out.join(hub, outer.left, addCorner(at + mitre * (side * m_reach), side * m_reach),
                       outer.right);
        else
            m_out.join(hub, outer.left, outer.right);
        return side > 0 ? Corner{{outer.left, innerBefore}, {outer.right, innerAfter}}
                        : Corner{{innerBefore, outer.left}, {innerAfter, outer.right}};
    }

    void drawOpen() {
        const std::size_t count = m_points.size();
        const bool isDot = count == 1;
        Rung last = addEnd(m_points[0], isDot ? Vec2{1, 0} : unit(m_points[1] - m_points[0]), -1);
        for (std::size_t i = 1; i + 1 < count; ++i) {
            const Corner corner = addBend(m_points[i - 1], m_points[i], m_points[i + 1]);
            connect(last, corner.before);
            last = corner.after;
        }
        connect(last, addEnd(m_points.back(),
                             isDot ? Vec2{1, 0} : unit(m_points.back() - m_points[count - 2]), 1));
    }

    void drawRing() {
        const std::size_t count = m_points.size();
        const Corner first = addBend(m_points.back(), m_points[0], m_points[1]);
        Rung last = first.after;
        for (std::size_t i = 1; i < count; ++i) {
            const Corner corner = addBend(m_points[i - 1], m_points[i], m_points[(i + 1) % count]);
            connect(last, corner.before);
            last = corner.after;
        }
        connect(last, first.before);
    }

    Triangles& m_out;
    double m_half;
    double m_reach;
    Qt::PenCapStyle m_cap;
    Qt::PenJoinStyle m_join;
    double m_longestMitre;
    std::vector<Vec2> m_points;
};

/// Draws the dashes along one straight piece, which starts `travelled` pixels into the pattern.
void addDashes(Stroker& stroker, const optics::Line& line, double travelled,
               std::span<const double> pattern, double period) {
    const double span = distance(line.from, line.to);
    double start = -std::fmod(travelled, period);
    for (std::size_t i = 0; start < span; start += pattern[i], i = (i + 1) % pattern.size()) {
        const double end = start + pattern[i];
        if (i % 2 == 1 || end < 0)
            continue;
        stroker.addPoint(mix(line.from, line.to, std::max(0.0, start) / span));
        stroker.addPoint(mix(line.from, line.to, std::min(span, end) / span));
        if (end < span)
            stroker.finish();
    }
}

} // namespace

void addStroke(Triangles& out, std::span<const Vec2> points, bool isClosed, const QPen& pen,
               double width) {
    Stroker stroker(out, pen, width);
    std::vector<double> pattern;
    if (pen.style() != Qt::SolidLine)
        for (const double length : pen.dashPattern())
            pattern.push_back(length * std::max(1.0, width));
    const double period = std::reduce(pattern.begin(), pattern.end());
    const bool isDashed = period >= 1;
    const optics::Box box = out.box().grown(width + 2);
    if (!isDashed && std::ranges::all_of(points, [&](Vec2 point) { return box.contains(point); })) {
        for (const Vec2 point : points)
            stroker.addPoint(point);
        return stroker.finish(isClosed);
    }
    // Only what can be seen is drawn, since floats would lose a point that is very far away.
    double travelled = 0;
    for (std::size_t i = 0; i + (isClosed ? 0 : 1) < points.size(); ++i) {
        const optics::Line line{points[i], points[(i + 1) % points.size()]};
        const double span = distance(line.from, line.to);
        const auto seen = std::isfinite(span) ? clipped(line, box) : std::nullopt;
        if (seen && isDashed) {
            addDashes(stroker, *seen, travelled + distance(line.from, seen->from), pattern, period);
        } else if (seen) {
            stroker.addPoint(seen->from);
            stroker.addPoint(seen->to);
        }
        if (!seen || !box.contains(line.to))
            stroker.finish();
        travelled += std::isfinite(span) ? span : 0;
    }
    stroker.finish();
}

} // namespace fanlight::render
