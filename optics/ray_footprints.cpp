#include "optics/ray_footprints.h"

#include "optics/tracer/paths.h"

#include <numeric>

namespace fanlight::optics {
namespace {

/// One of the ways in which a source's rays differ: in colour, in place or in direction.
struct Dimension {
    int stride = 1;
    int count = 1;
    double placeStep = 0;
    Radians directionStep = 0;
};

/// `rays` have one bundle and one path, and are in order.
void widenAlong(std::span<Crossing> rays, const Dimension& dimension) {
    for (Crossing& own : rays) {
        const int rank = own.ray / dimension.stride % dimension.count;
        const auto halfGap = [&](int step) -> std::optional<double> {
            const int wanted = own.ray + step * dimension.stride;
            const auto found = std::ranges::lower_bound(rays, wanted, {}, &Crossing::ray);
            if (rank + step < 0 || rank + step >= dimension.count || found == rays.end() ||
                found->ray != wanted)
                return std::nullopt;
            return (found->place - own.place) / 2;
        };
        const std::optional<double> before = halfGap(-1);
        const std::optional<double> after = halfGap(1);
        // A ray with no neighbour has the width that it left with, if nothing has bent it.
        const double alone =
            own.path == Paths::direct
                ? (dimension.placeStep + dimension.directionStep * own.travelled) / own.cosine / 2
                : 0;
        const double one = before.value_or(after ? -*after : -alone);
        const double other = after.value_or(-one);
        const auto [low, high] = std::minmax({one, other, 0.0});
        if (high - low > own.high - own.low) {
            own.low = own.place + low;
            own.high = own.place + high;
        }
    }
}

/// Where a laser's ray is in one of its dimensions, in steps: as it was traced, and by its rank.
struct Jitter {
    double traced = 0;
    int rank = 0;
};

/// Puts the rays in order of rank, and returns how far their places wander in that order.
template <class JitterOf>
double sortByRank(std::span<Crossing> rays, const JitterOf& jitterOf) {
    std::ranges::sort(rays, {}, [&](const Crossing& it) { return jitterOf(it).rank; });
    double wandering = 0;
    for (std::size_t i = 1; i < rays.size(); ++i)
        wandering += std::abs(rays[i].place - rays[i - 1].place);
    return wandering;
}

/// Moves each ray to where it would have crossed without jitter, and numbers it by its rank.
template <class JitterOf>
void removeJitter(std::span<Crossing> rays, const JitterOf& jitterOf) {
    const double wandering = sortByRank(rays, jitterOf);
    const std::vector<Crossing> was(rays.begin(), rays.end());
    const bool isSmooth = wandering < 2 * std::abs(was.back().place - was.front().place);
    for (std::size_t i = 0; i < rays.size(); ++i) {
        const Jitter own = jitterOf(was[i]);
        const Crossing& before = was[i > 0 ? i - 1 : i];
        const Crossing& after = was[std::min(i + 1, was.size() - 1)];
        if (const double run = jitterOf(after).traced - jitterOf(before).traced;
            isSmooth && run > 0)
            rays[i].place += (own.rank - own.traced) * (after.place - before.place) / run;
        rays[i].low = rays[i].high = rays[i].place;
        rays[i].ray = own.rank;
    }
}

/// The rank of each of a wide laser's rays, from its right edge.
std::vector<int> ranksAcross(int places) {
    std::vector<int> inOrder(places);
    std::iota(inOrder.begin(), inOrder.end(), 0);
    std::ranges::sort(inOrder, {}, [](int k) { return waistOffset(k, 1); });
    std::vector<int> ranks(places);
    for (int rank = 0; rank < places; ++rank)
        ranks[inOrder[rank]] = rank;
    return ranks;
}

void widenLaser(std::span<Crossing> rays, const RayGrid& grid, const std::vector<int>& ranks) {
    const auto byColour = [&](const Crossing& it) {
        if (!grid.colourLimits.empty())
            return Jitter{1.0 * it.ray, it.ray};
        return Jitter{(it.wavelength - bandLow) / (bandHigh - bandLow) * (grid.colours - 1),
                      it.ray};
    };
    const auto byPlace = [&](const Crossing& it) {
        const int k = grid.isLines ? it.ray / grid.colours : it.ray;
        return Jitter{(waistOffset(k, 1) + 1) / 2 * grid.places - 0.5, ranks[k]};
    };
    // A wide white beam is spread either by its width or by its colours, whichever is smoother.
    if (grid.places > 1 &&
        (grid.isLines || sortByRank(rays, byPlace) <= sortByRank(rays, byColour))) {
        removeJitter(rays, byPlace);
        widenAlong(rays, {1, grid.places, grid.placeStep});
    } else if (!grid.isLines) {
        removeJitter(rays, byColour);
        widenAlong(rays, {1, grid.colours});
    }
}

void widenLamp(std::span<Crossing> rays, const RayGrid& grid) {
    for (const Dimension& dimension :
         {Dimension{1, grid.isLines ? 1 : grid.colours},
          Dimension{grid.colours, grid.places, grid.placeStep},
          Dimension{grid.colours * grid.places, grid.directions, 0, grid.directionStep}})
        if (dimension.count > 1)
            widenAlong(rays, dimension);
}

} // namespace

void widenToFootprints(std::span<Crossing> crossings, const Trace& traced) {
    const auto beamOf = [&](const Crossing& it) {
        return std::tuple(it.bundle, it.path, it.scatteredFrom,
                          traced.gridOf(it.bundle).isLines ? it.wavelength : 0);
    };
    // The children of one scattered ray are each other's neighbours.
    constexpr int middleOrder = 1 << 20;
    for (Crossing& it : crossings)
        if (it.scatteredFrom != noParent)
            it.ray = it.order + middleOrder;
    std::ranges::sort(crossings, {},
                      [&](const Crossing& it) { return std::pair(beamOf(it), it.ray); });
    std::vector<int> ranks;
    for (auto first = crossings.begin(), last = first; first != crossings.end(); first = last) {
        last = std::find_if(first, crossings.end(),
                            [&](const Crossing& it) { return beamOf(it) != beamOf(*first); });
        const RayGrid& grid = traced.gridOf(first->bundle);
        if (first->scatteredFrom != noParent) {
            widenAlong({first, last}, {1, 2 * middleOrder});
        } else if (grid.kind == RayGrid::Kind::Lamp) {
            widenLamp({first, last}, grid);
        } else if (grid.kind == RayGrid::Kind::Laser) {
            if (std::ssize(ranks) != grid.places)
                ranks = ranksAcross(grid.places);
            widenLaser({first, last}, grid, ranks);
        }
    }
}

} // namespace fanlight::optics
