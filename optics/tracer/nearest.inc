// The search for what each ray meets first. docs/code/tracer.md explains why nothing leaks at
// corners. Included once for each instruction set, inside that set's namespace.

template <class Real>
struct Rays {
    Lanes<Real> x, y, dx, dy, medium, leftSurface;
};

template <class Real>
struct Hit {
    HWY_INLINE Hit() : Hit(0, 0, 0, noSurface) {}
    HWY_INLINE Hit(Lanes<Real> run, Lanes<Real> atX, Lanes<Real> atY, Lanes<Real> met)
        : distance(run), x(atX), y(atY), surface(met), tied(0), pastTangent(0) {}

    Lanes<Real> distance, x, y, surface;
    Lanes<Real> tied;        ///< 1 where the ray came too near a corner or a tangent, or else 0.
    Lanes<Real> pastTangent; ///< See `Landing`.
};

template <class Real, bool WatchesTies>
class NearestSearch {
public:
    using V = Lanes<Real>;
    using M = Mask<Real>;
    using Row = typename SearchTable<Real>::Row;
    using Cluster = typename SearchTable<Real>::Cluster;

    /// `reach` is how far each ray may go, and is negative for an idle lane.
    HWY_INLINE NearestSearch(const Geometry& geometry, const Rays<Real>& rays, V reach,
                             bool fromSource, const Retry* retry = nullptr)
        : m_geometry(geometry), m_table(geometry.table<Real>()), m_rays(rays),
          m_across(rays.dx * rays.y - rays.dy * rays.x),
          m_along(rays.dx * rays.x + rays.dy * rays.y),
          m_earliest(fromSource ? m_table.cornerMargin : -m_table.rounding),
          m_earliestFace(m_earliest), m_x(rays.x), m_y(rays.y), m_closest(noNearMiss),
          m_hit(reach, rays.x, rays.y, noSurface) {
        if (retry == nullptr)
            return;
        m_across = m_across + retry->aside;
        m_x = m_x - rays.dy * retry->aside;
        m_y = m_y + rays.dx * retry->aside;
        m_passesTangents = retry->passesTangents;
        if (retry->clearance > 0)
            m_earliestFace = retry->clearance;
    }

    HWY_INLINE Hit<Real> run() {
        searchFaces();
        searchDiscs();
        m_hit.distance = max(m_hit.distance, 0);
        return m_hit;
    }

private:
    static constexpr double noNearMiss = 1e30;

    HWY_INLINE void searchFaces() {
        const auto* const end = m_table.clusters.data() + m_table.clusters.size();
        for (const auto* cluster = m_table.clusters.data(); cluster != end; ++cluster) {
            const M near = mayMeet(*cluster, m_hit.distance);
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
            markTies(near);
        }
    }

    HWY_INLINE void searchDiscs() {
        // The tree is not in order of distance, so it is searched close by first, and a hit there
        // rules out the rest.
        M open = M::first(m_geometry.discsInTree() > 0 ? V::width : 0);
        for (double horizon = 3 * m_table.freePath; WatchesTies && HWY_UNLIKELY(open.any());
             horizon = std::numeric_limits<double>::infinity()) {
            searchDiscTree(open, horizon);
            open = open & (m_hit.distance > horizon);
        }
        const auto discs = m_geometry.discs();
        const int firstSurface = static_cast<int>(m_table.rows.size());
        for (int disc = m_geometry.discsInTree(); disc < std::ssize(discs); ++disc)
            tryDisc<false>(discs[disc], firstSurface + disc);
        markTies(M::first(V::width));
    }

    HWY_INLINE void searchDiscTree(M open, double horizon) {
        const int firstSurface = static_cast<int>(m_table.rows.size());
        const auto* const end = m_table.discClusters.data() + m_table.discClusters.size();
        for (const auto* cluster = m_table.discClusters.data(); cluster != end; ++cluster) {
            if (const M near = open & mayMeet(*cluster, min(m_hit.distance, horizon));
                !near.any()) {
                cluster += cluster->inner;
            } else if (cluster->first != cluster->last) {
                tryDisc<true>(m_geometry.discs()[cluster->first], firstSurface + cluster->first);
                markTies(near);
            }
        }
    }

    [[nodiscard]] HWY_INLINE M mayMeet(const Cluster& cluster, V within) const {
        const V ahead = aheadOf(cluster.x, cluster.y);
        return (abs(sideOf(cluster.x, cluster.y)) < cluster.radius) & (ahead > -cluster.radius) &
               (ahead - cluster.radius < within);
    }

    /// Records by how much each ray misses a corner or a tangent.
    HWY_INLINE void noteMiss(V aside) {
        if constexpr (WatchesTies)
            m_closest = min(m_closest, abs(aside));
    }

    /// Only a ray's own clusters count, so that it does not matter which rays share its vector.
    HWY_INLINE void markTies(M near) {
        if constexpr (WatchesTies) {
            m_hit.tied.set(near & (m_closest < 4 * m_table.tie), 1);
            m_closest = noNearMiss;
        }
    }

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
        keep(candidates & (distance > m_earliestFace) & (distance < m_hit.distance), distance, x, y,
             surface);
    }

    HWY_INLINE void keep(M nearer, V distance, V x, V y, int surface) {
        m_hit.distance.set(nearer, distance);
        m_hit.x.set(nearer, x);
        m_hit.y.set(nearer, y);
        m_hit.surface.set(nearer, surface);
    }

    HWY_INLINE void tryStraight(int face) {
        const Row& row = m_table.rows[face];
        const V fromSide = sideOf(row.fromX, row.fromY);
        const V toSide = sideOf(row.toX, row.toY);
        noteMiss(min(abs(fromSide), abs(toSide)));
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
        noteMiss(sideOf(row.fromX, row.fromY));
        noteMiss(sideOf(row.toX, row.toY));
        noteMiss(arc.radius - abs(centreSide));

        // With both ends on one side, a ray crosses twice if the arc bulges over it.
        const M turnsBack = (aheadOf(row.fromX, row.fromY) > centreAhead) ^
                            (aheadOf(row.toX, row.toY) > centreAhead);
        const M bulgesRight = centreSide > sideOf(row.fromX, row.fromY);
        const M twice = (turnsBack & (abs(centreSide) < arc.radius))
                            .without(fromLeft ^ toLeft)
                            .without(fromLeft ^ bulgesRight);
        const M leftIt = is(m_rays.leftSurface, face);
        M entering = ((fromLeft.without(toLeft) | twice) & admits(row, row.right)).without(leftIt);
        const M leaving = ((toLeft.without(fromLeft) | twice) & admits(row, row.left))
                              .without(leftIt.without(centreAhead > 0));
        if (WatchesTies && m_passesTangents && m_geometry.faces()[face].surface == Surface::Glass)
            entering = entering.without(passTangent(entering, arc.radius, centreSide, centreAhead));
        if (!(entering | leaving).any())
            return;
        const V halfChord = sqrt(max((arc.radius - centreSide) * (arc.radius + centreSide), 0));
        const Vec2 fromInward = leftOf(arc.from - arc.centre) / arc.radius;
        const Vec2 toInward = -leftOf(arc.to - arc.centre) / arc.radius;
        offerOnCurve(entering, centreAhead - halfChord, face, fromInward, toInward);
        offerOnCurve(leaving, centreAhead + halfChord, face, fromInward, toInward);
    }

    /// Grazing light is wholly reflected without being turned, which is the same as a miss.
    HWY_INLINE M passTangent(M entering, double radius, V centreSide, V centreAhead) {
        const M grazing = entering & (abs(centreSide) > radius - 2 * m_table.tie);
        const V beyond = centreAhead + sqrt(V(32 * radius * m_table.tie));
        m_hit.pastTangent.set(grazing & (beyond > 0) &
                                  (is(m_hit.pastTangent, 0) | (beyond < m_hit.pastTangent)),
                              beyond);
        return grazing;
    }

    /// With u across its axis and v along it, a parabola is u² = 2·radius·v.
    HWY_INLINE void tryParabola(int face) {
        const Row& row = m_table.rows[face];
        const Curve& curve = m_geometry.faces()[face].curve;
        const auto [axisX, axisY] = curve.axis;
        const V x = m_x - curve.centre.x;
        const V y = m_y - curve.centre.y;
        const V u = x * axisY - y * axisX;
        const V du = m_rays.dx * axisY - m_rays.dy * axisX;
        const V rise = curve.radius * (m_rays.dx * axisX + m_rays.dy * axisY);
        const V halfB = u * du - rise;
        const V c = u * u - 2 * curve.radius * (x * axisX + y * axisY);
        const V discriminant = halfB * halfB - du * du * c;
        noteMiss(sideOf(row.fromX, row.fromY));
        noteMiss(sideOf(row.toX, row.toY));
        noteMiss(discriminant / (2 * curve.radius));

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
        V x = m_x + m_rays.dx * distance;
        V y = m_y + m_rays.dy * distance;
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

    template <bool InTree>
    HWY_INLINE void tryDisc(const Disc& disc, int surface) {
        const auto& [centre, radius] = disc.circle;
        const V miss = sideOf(centre.x, centre.y);
        noteMiss(radius - abs(miss));
        const M inLine = abs(miss) < radius;
        if (!inLine.any())
            return;
        const V halfChord = sqrt(max(radius * radius - miss * miss, 0));
        const V ahead = aheadOf(centre.x, centre.y);
        const M met = disc.solid ? (ahead + halfChord > 0).without(is(m_rays.leftSurface, surface))
                                 : ahead - halfChord > m_earliest;
        const V distance = max(ahead - halfChord, 0);
        M nearer = distance < m_hit.distance;
        // Of discs equally near the first wins, though the tree does not visit them in order.
        if constexpr (InTree)
            nearer = nearer | (is(distance, m_hit.distance) & (m_hit.surface > surface));
        keep(inLine & met & nearer, distance, m_rays.x + m_rays.dx * distance,
             m_rays.y + m_rays.dy * distance, surface);
    }

    const Geometry& m_geometry;
    const SearchTable<Real>& m_table;
    const Rays<Real>& m_rays;
    V m_across;
    V m_along;
    V m_earliest;
    V m_earliestFace;
    V m_x; ///< With `m_y`, the start, moved aside in a retry.
    V m_y;
    V m_closest; ///< The nearest miss since ties were last marked.
    Hit<Real> m_hit;
    bool m_passesTangents = false;
};
