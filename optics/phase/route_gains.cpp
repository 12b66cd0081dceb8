#include "optics/phase/route_gains.h"

namespace fanlight::optics::phase {
namespace {

/// Routes that leave one surface from about one place, in about one direction.
struct Cluster {
    std::vector<int> routes;
    Vec2 middle;
    double radius = 0;
    Vec2 direction;
    double turn = 0; ///< The furthest that any ray's direction is from that.
    Opening delays;
};

Cluster clusterOf(const Wavefronts& fronts, int route, std::span<const int> rows,
                  double leastRadius) {
    const std::vector<PhasedRay>& rays = fronts.rays();
    const PhasedRay& central = rays[rows[rows.size() / 2]];
    Cluster own{{route},     central.from,
                leastRadius, central.direction,
                0,           {central.phase.delay, central.phase.delay}};
    for (const int row : rows) {
        const PhasedRay& ray = rays[row];
        if (rays[ray.parent].route == route)
            continue;
        own.radius = std::max(own.radius, distance(ray.from, own.middle));
        own.turn = std::max(own.turn, distance(ray.direction, own.direction));
        own.delays = {std::min(own.delays.from, ray.phase.delay),
                      std::max(own.delays.to, ray.phase.delay)};
    }
    return own;
}

bool mayJoin(const Cluster& a, const Cluster& b, const Monochrome& light) {
    const double apart = distance(a.middle, b.middle);
    // Past a few dozen fringes across, beams only cross, and take no power from each other.
    const double angle = std::min(0.3, 20 * light.wavelength / std::min(a.radius, b.radius));
    return apart <= a.radius + b.radius &&
           distance(a.direction, b.direction) <= a.turn + b.turn + angle &&
           b.delays.from - a.delays.to < 3 * light.coherence + 2 * apart;
}

std::vector<Cluster> clustersOf(const PhaseScene& scene, const Wavefronts& fronts,
                                const Monochrome& light) {
    const std::vector<PhasedRay>& rays = fronts.rays();
    std::map<std::pair<int, int>, std::vector<Cluster>> bySurface;
    for (const auto& [route, rows] : fronts.routes()) {
        if (route == Routes::direct)
            continue;
        const PhasedRay& first = rays[rows.front()];
        if (const Segment& parent = rays[first.parent];
            parent.ending == Ending::Split || parent.ending == Ending::TotallyReflected)
            bySurface[{scene.routes.nameOf(parent.surface), first.medium}].push_back(
                clusterOf(fronts, route, rows,
                          rows.size() == 1 ? scene.fromNanometres(thinBeamWidth) / 2 : 0));
    }
    std::vector<Cluster> all;
    for (auto& [surface, singles] : bySurface) {
        std::ranges::sort(singles, {}, [](const Cluster& it) { return it.delays.from; });
        const std::size_t first = all.size();
        for (const Cluster& single : singles) {
            // Only the latest clusters can still be within a coherence length.
            const auto from = all.begin() + static_cast<int>(std::max(first + 64, all.size()) - 64);
            const auto joined = std::find_if(
                from, all.end(), [&](const Cluster& it) { return mayJoin(it, single, light); });
            if (joined == all.end()) {
                all.push_back(single);
                continue;
            }
            joined->routes.push_back(single.routes[0]);
            joined->radius =
                std::max(joined->radius, distance(joined->middle, single.middle) + single.radius);
            joined->turn =
                std::max(joined->turn, distance(joined->direction, single.direction) + single.turn);
            joined->delays.to = std::max(joined->delays.to, single.delays.to);
        }
    }
    std::erase_if(all, [](const Cluster& it) { return it.routes.size() < 2; });
    return all;
}

} // namespace

RouteGains::RouteGains(const PhaseScene& scene, const Wavefronts& fronts, const Monochrome& light,
                       double budget) {
    for (const auto& [route, rows] : fronts.routes())
        m_members[route] = {};
    const std::vector<Cluster> clusters = clustersOf(scene, fronts, light);
    for (const Cluster& cluster : clusters) {
        const Baseline line{cluster.middle, -leftOf(cluster.direction)};
        std::vector<Wave> waves;
        double leastShare = 1;
        for (const int route : cluster.routes) {
            const std::size_t first = waves.size();
            fronts.addLeaving(route, line, waves);
            Vec2 sum; // Of widths and of shares.
            for (const Wave& wave : std::span(waves).subspan(first))
                if (wave.kind != Wave::Kind::Beamlets)
                    sum = sum + Vec2{wave.extent.width(), std::abs(wave.arrivals.back().share -
                                                                   wave.arrivals.front().share)};
            m_members[route] = {static_cast<int>(m_profiles.size()),
                                sum.y > 0 ? sum.x / sum.y : 1e300};
            leastShare = sum.y > 0 ? std::min(leastShare, sum.y) : leastShare;
        }
        Profile& profile = m_profiles.emplace_back(Profile{line});
        if (waves.empty())
            continue;
        std::vector<const Wave*> all;
        Opening lit = waves.front().extent;
        for (const Wave& wave : waves) {
            all.push_back(&wave);
            lit = {std::min(lit.from, wave.extent.from), std::max(lit.to, wave.extent.to)};
        }
        profile.cells =
            cellsFor(all, light, lit, lit.width(), budget / static_cast<double>(clusters.size()));
        profile.sums = superpose(all, light, profile.cells);
        double swing = 0;
        for (const Superposition& sum : profile.sums)
            swing += sum.swing * profile.cells.step;
        m_strength = std::max(m_strength, swing / std::max(leastShare, 0.01));
    }
}

std::optional<RouteGains::Gain> RouteGains::of(int route, const Segment& ray, int pencils) const {
    const auto member = m_members.find(route);
    if (member == m_members.end())
        return std::nullopt;
    if (member->second.profile < 0)
        return Gain{};
    const auto& [line, cells, sums] = m_profiles[member->second.profile];
    const double run =
        -cross(line.along, ray.from - line.origin) / cross(line.along, ray.direction);
    const double middle = (line.placeOf(ray.from + ray.direction * run) - cells.from) / cells.step;
    const double half = member->second.width / (2 * pencils * cells.step);
    const double from = std::max(0.0, middle - half);
    const double to = std::min(middle + half, 1.0 * cells.count);
    Superposition all;
    for (int cell = from < to ? static_cast<int>(from) : cells.count; cell < to; ++cell) {
        const double share = std::min(to, cell + 1.0) - std::max(from, 1.0 * cell);
        all.apart += share * sums[cell].apart;
        all.s += share * sums[cell].s;
        all.p += share * sums[cell].p;
        all.correlation += share * sums[cell].correlation;
    }
    if (!(all.apart > 0))
        return Gain{};
    const double power = all.together();
    if (power < 1e-12 * all.apart)
        return Gain{0};
    return Gain{power / all.apart,
                Stokes{(all.s - all.p) / power, 2 * all.correlation.real() / power,
                       2 * all.correlation.imag() / power}};
}

} // namespace fanlight::optics::phase
