// The search under the symmetric rule for ties, which settles each tied ray on its own.
// Included once for each instruction set, inside that set's namespace.

/// It is compiled once, and not into each of its callers.
template <class Real>
HWY_NOINLINE HWY_FLATTEN void searchWatchingTies(const Geometry& geometry, const Rays<Real>& rays,
                                                 const Lanes<Real>& reach, bool fromSource,
                                                 const Retry* retry, Hit<Real>& hit) {
    hit = NearestSearch<Real, true>(geometry, rays, reach, fromSource, retry).run();
}

template <class Real>
HWY_INLINE Real laneOf(Lanes<Real> values, std::size_t lane) {
    std::array<Real, Lanes<Real>::width> all{};
    values.store(all.data());
    return all[lane];
}

/// Searches for one ray. It is a class, since a lambda would not be compiled for this instruction
/// set, and it holds no vectors, since std::function is not either.
template <class Real>
struct SearchAgain {
    const Geometry& geometry;
    TiedRay ray;
    double reach;
    bool fromSource;

    HWY_NOINLINE Landing operator()(const Retry& retry) const {
        const Rays<Real> rays{ray.from.x,      ray.from.y, ray.direction.x,
                              ray.direction.y, ray.medium, ray.leftSurface};
        Hit<Real> hit;
        searchWatchingTies<Real>(geometry, rays, reach, fromSource, &retry, hit);
        return {laneOf(hit.distance, 0),
                {laneOf(hit.x, 0), laneOf(hit.y, 0)},
                static_cast<int>(laneOf(hit.surface, 0)),
                laneOf(hit.pastTangent, 0)};
    }
};

/// A ray that divides keeps its left half in its row. The right half is traced later.
template <class Real>
HWY_NOINLINE void settleTiedLanes(Generation<Real>& generation, std::size_t row,
                                  const Rays<Real>& rays, const Lanes<Real>& reach,
                                  Hit<Real>& hit) {
    using V = Lanes<Real>;
    const Geometry& geometry = generation.geometry;
    const SearchTable<Real>& table = geometry.table<Real>();
    for (std::size_t lane = 0; lane < V::width; ++lane) {
        if (laneOf(hit.tied, lane) == 0 || laneOf(reach, lane) < 0)
            continue;
        const SearchAgain<Real> search{geometry,
                                       {{laneOf(rays.x, lane), laneOf(rays.y, lane)},
                                        {laneOf(rays.dx, lane), laneOf(rays.dy, lane)},
                                        static_cast<int>(laneOf(rays.medium, lane)),
                                        static_cast<int>(laneOf(rays.leftSurface, lane))},
                                       laneOf(reach, lane),
                                       generation.fromSource};
        auto [landing, otherHalf] =
            settleTie(geometry, {table.cornerMargin, table.rounding, table.tie}, search.ray,
                      std::cref(search));
        if (otherHalf && generation.holdsRightHalves) {
            landing = *otherHalf;
        } else if (otherHalf) {
            generation.rays[BasicTrace<Real>::Power][row + lane] /= 2;
            generation.divided.push_back(row + lane);
        }
        const Mask<Real> own = is(V::counting(), static_cast<int>(lane));
        hit.distance.set(own, landing.distance);
        hit.x.set(own, landing.point.x);
        hit.y.set(own, landing.point.y);
        hit.surface.set(own, landing.surface);
    }
}

/// What the rays in the rows from `row` meet first, by this rule for ties.
template <class Real, Ties Rule>
HWY_INLINE Hit<Real> nearestHit(Generation<Real>& generation, std::size_t row,
                                const Rays<Real>& rays, Lanes<Real> reach) {
    const Geometry& geometry = generation.geometry;
    if constexpr (Rule == Ties::Version1)
        return NearestSearch<Real, false>(geometry, rays, reach, generation.fromSource).run();
    // Only copies have their addresses taken, so the caller's rays can stay in registers.
    const Rays<Real> copy = rays;
    const Lanes<Real> limit = reach;
    Hit<Real> hit;
    searchWatchingTies(geometry, copy, limit, generation.fromSource, nullptr, hit);
    if (HWY_UNLIKELY((hit.tied > 0).any()))
        settleTiedLanes(generation, row, copy, limit, hit);
    return {hit.distance, hit.x, hit.y, hit.surface};
}
