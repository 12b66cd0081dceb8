// The search for what each ray meets first. docs/tracer.md explains why nothing leaks at corners.
// Included once for each instruction set, inside that set's namespace.

template <class Real>
class NearestSearch {
public:
    using V = Lanes<Real>;
    using M = Mask<Real>;
    using Row = typename SearchTable<Real>::Row;

    struct Rays {
        V x, y, dx, dy, medium, leftSurface;
    };
    struct Hit {
        V distance, x, y, surface;
    };

    /// `reach` is how far each ray may go, and is negative for an idle lane.
    HWY_INLINE NearestSearch(const Geometry& geometry, const Rays& rays, V reach, bool fromSource)
        : m_geometry(geometry), m_table(geometry.table<Real>()), m_rays(rays),
          m_across(rays.dx * rays.y - rays.dy * rays.x),
          m_along(rays.dx * rays.x + rays.dy * rays.y),
          m_earliest(fromSource ? m_table.cornerMargin : -m_table.rounding), m_hit{reach, rays.x,
                                                                                   rays.y,
                                                                                   noSurface} {}

    HWY_INLINE Hit run() {
        const auto* const end = m_table.clusters.data() + m_table.clusters.size();
        for (const auto* cluster = m_table.clusters.data(); cluster != end; ++cluster) {
            const V ahead = aheadOf(cluster->x, cluster->y);
            const M near = (abs(sideOf(cluster->x, cluster->y)) < cluster->radius) &
                           (ahead > -cluster->radius) & (ahead - cluster->radius < m_hit.distance);
            if (!near.any()) {
                cluster += cluster->inner;
                continue;
            }
            for (int face = cluster->first; face < cluster->last; ++face) {
                if (HWY_LIKELY(!m_table.rows[face].isCurved))
                    tryStraight(face);
                else if (m_geometry.faces()[face].curve.isParabola())
                    tryParabola(face);
                else
                    tryArc(face);
            }
        }
        for (int surface = static_cast<int>(m_table.rows.size());
             const Disc& disc : m_geometry.discs())
            tryDisc(disc, surface++);
        m_hit.distance = max(m_hit.distance, 0);
        return m_hit;
    }

private:
    /// How far a point is to the left of each ray. Faces that share a corner get the same bits
    /// for it, so a ray is on one side of it or the other and cannot pass between them.
    [[nodiscard]] HWY_INLINE V sideOf(V x, V y) const {
        return m_rays.dx * y - m_rays.dy * x - m_across;
    }
    [[nodiscard]] HWY_INLINE V aheadOf(V x, V y) const {
        return m_rays.dx * x + m_rays.dy * y - m_along;
    }

    [[nodiscard]] HWY_INLINE M admits(const Row& row, V side) const {
        return abs(m_rays.medium - side) < row.slack;
    }

    HWY_INLINE void offer(M candidates, V x, V y, int surface) {
        const V distance = aheadOf(x, y);
        keep(candidates & (distance > m_earliest), distance, x, y, surface);
    }

    HWY_INLINE void keep(M candidates, V distance, V x, V y, int surface) {
        const M nearer = candidates & (distance < m_hit.distance);
        m_hit.distance.set(nearer, distance);
        m_hit.x.set(nearer, x);
        m_hit.y.set(nearer, y);
        m_hit.surface.set(nearer, surface);
    }

    HWY_INLINE void tryStraight(int face) {
        const Row& row = m_table.rows[face];
        const V fromSide = sideOf(row.fromX, row.fromY);
        const V toSide = sideOf(row.toX, row.toY);
        const M fromItsLeft = toSide > 0;
        const M crossing =
            ((fromSide > 0) ^ fromItsLeft) & admits(row, select(fromItsLeft, row.left, row.right));
        if (!crossing.any())
            return;
        const V share = min(max(fromSide / (fromSide - toSide), row.margin), 1 - row.margin);
        offer(crossing.without(is(m_rays.leftSurface, face)),
              row.fromX + share * (row.toX - row.fromX), row.fromY + share * (row.toY - row.fromY),
              face);
    }

    HWY_INLINE void tryArc(int face) {
        const Row& row = m_table.rows[face];
        const Curve& arc = m_geometry.faces()[face].curve;
        const M fromLeft = sideOf(row.fromX, row.fromY) > 0;
        const M toLeft = sideOf(row.toX, row.toY) > 0;
        const V centreSide = sideOf(arc.centre.x, arc.centre.y);
        const V centreAhead = aheadOf(arc.centre.x, arc.centre.y);

        // With both ends on one side, a ray crosses twice if the arc bulges over it.
        const M turnsBack = (aheadOf(row.fromX, row.fromY) > centreAhead) ^
                            (aheadOf(row.toX, row.toY) > centreAhead);
        const M bulgesRight = centreSide > sideOf(row.fromX, row.fromY);
        const M twice = (turnsBack & (abs(centreSide) < arc.radius))
                            .without(fromLeft ^ toLeft)
                            .without(fromLeft ^ bulgesRight);
        const M leftIt = is(m_rays.leftSurface, face);
        const M entering =
            ((fromLeft.without(toLeft) | twice) & admits(row, row.right)).without(leftIt);
        const M leaving = ((toLeft.without(fromLeft) | twice) & admits(row, row.left))
                              .without(leftIt.without(centreAhead > 0));
        if (!(entering | leaving).any())
            return;
        const V halfChord = sqrt(max((arc.radius - centreSide) * (arc.radius + centreSide), 0));
        const Vec2 fromInward = leftOf(arc.from - arc.centre) / arc.radius;
        const Vec2 toInward = -leftOf(arc.to - arc.centre) / arc.radius;
        offerOnCurve(entering, centreAhead - halfChord, face, fromInward, toInward);
        offerOnCurve(leaving, centreAhead + halfChord, face, fromInward, toInward);
    }

    /// With u across its axis and v along it, a parabola is u² = 2·radius·v.
    HWY_INLINE void tryParabola(int face) {
        const Row& row = m_table.rows[face];
        const Curve& curve = m_geometry.faces()[face].curve;
        const auto [axisX, axisY] = curve.axis;
        const V x = m_rays.x - curve.centre.x;
        const V y = m_rays.y - curve.centre.y;
        const V u = x * axisY - y * axisX;
        const V du = m_rays.dx * axisY - m_rays.dy * axisX;
        const V rise = curve.radius * (m_rays.dx * axisX + m_rays.dy * axisY);
        const V halfB = u * du - rise;
        const V c = u * u - 2 * curve.radius * (x * axisX + y * axisY);
        const V discriminant = halfB * halfB - du * du * c;

        const M fromLeft = sideOf(row.fromX, row.fromY) > 0;
        const M toLeft = sideOf(row.toX, row.toY) > 0;
        const M turnsBack = (du * cross(curve.from - curve.centre, curve.axis) > rise) ^
                            (du * cross(curve.to - curve.centre, curve.axis) > rise);
        const M twice = (turnsBack & (discriminant > 0))
                            .without(fromLeft ^ toLeft)
                            .without(fromLeft ^ (du > 0));
        const M inward = halfB < 0;
        const M leftIt = is(m_rays.leftSurface, face);
        const M entering =
            ((fromLeft.without(toLeft) | twice) & admits(row, row.right)).without(leftIt);
        const M leaving = ((toLeft.without(fromLeft) | twice) & admits(row, row.left))
                              .without(leftIt.without(inward));
        if (!(entering | leaving).any())
            return;
        // This form keeps its digits for a ray along the axis, whose other root is infinite.
        const V root = sqrt(max(discriminant, 0));
        const V q = select(inward, root, -root) - halfB;
        const V near = c / q;
        const V far = q / (du * du);
        const Vec2 fromInward = -leftOf(curve.normalAt(curve.from));
        const Vec2 toInward = leftOf(curve.normalAt(curve.to));
        offerOnCurve(entering, select(inward, near, far), face, fromInward, toInward);
        offerOnCurve(leaving, select(inward, far, near), face, fromInward, toInward);
    }

    HWY_INLINE void offerOnCurve(M candidates, V distance, int face, Vec2 fromInward,
                                 Vec2 toInward) {
        const Curve& curve = m_geometry.faces()[face].curve;
        V x = m_rays.x + m_rays.dx * distance;
        V y = m_rays.y + m_rays.dy * distance;
        keepClearOf(curve.from, fromInward, x, y);
        keepClearOf(curve.to, toInward, x, y);
        offer(candidates, x, y, face);
    }

    HWY_INLINE void keepClearOf(Vec2 end, Vec2 inward, V& x, V& y) const {
        const double margin = m_table.cornerMargin;
        const M tooNear = (x - end.x) * inward.x + (y - end.y) * inward.y < margin;
        x.set(tooNear, end.x + inward.x * margin);
        y.set(tooNear, end.y + inward.y * margin);
    }

    HWY_INLINE void tryDisc(const Disc& disc, int surface) {
        const auto& [centre, radius] = disc.circle;
        const V miss = sideOf(centre.x, centre.y);
        const M inLine = abs(miss) < radius;
        if (!inLine.any())
            return;
        const V halfChord = sqrt(max(radius * radius - miss * miss, 0));
        const V ahead = aheadOf(centre.x, centre.y);
        const M met = disc.solid ? (ahead + halfChord > 0).without(is(m_rays.leftSurface, surface))
                                 : ahead - halfChord > m_earliest;
        const V distance = max(ahead - halfChord, 0);
        keep(inLine & met, distance, m_rays.x + m_rays.dx * distance,
             m_rays.y + m_rays.dy * distance, surface);
    }

    const Geometry& m_geometry;
    const SearchTable<Real>& m_table;
    const Rays& m_rays;
    V m_across;
    V m_along;
    V m_earliest;
    Hit m_hit;
};
