#include "optics/phase/wavefronts.h"

#include "optics/random.h"

#include <numeric>

namespace fanlight::optics::phase {
namespace {

constexpr int refinements = 7;
/// Between rays this far apart in angle, the interpolated phase holds across a room.
constexpr Radians widestStep = 0.01;

} // namespace

Wavefronts::Wavefronts(PhaseScene& scene, const Emitter& emitter, const Monochrome& light,
                       const Fineness& fineness, const Baseline* receiver)
    : m_scene(scene), m_emitter(emitter), m_light(light), m_receiver(receiver),
      m_trace(scene, light) {
    constexpr std::size_t fewestRays = 6;
    Bundle probe{.pShare = emitter.pShare, .housing = emitter.housing};
    const int probes = emitter.isThin() ? 1 : emitter.spread > 0.5 ? 16 : 3;
    for (int i = 0; i < probes; ++i)
        probe.rays.push_back({rayAt((i + 0.51) / probes).origin,
                              rayAt((i + 0.51) / probes).direction, light.nanometres});
    std::size_t size = 1;
    m_limits = m_trace.limitsFor(probe, fineness.faintest,
                                 fineness.segments / (emitter.isThin() ? 8 : 2 * fewestRays), size);
    const std::size_t room = std::max(2 * fewestRays, fineness.segments / size);
    const double wanted = fineness.rays * std::max(1.0, emitter.spread / widestStep / 64);
    // The probe's rays may have missed what takes the most work.
    m_limits.maxSegments = 3 * fineness.segments;
    launch(emitter.isThin()
               ? std::vector{0.5}
               : firstShares(static_cast<int>(std::min(wanted, 0.6 * static_cast<double>(room)))));
    for (int round = 0; fineness.findsEdges && round < refinements; ++round) {
        const std::size_t left = room - std::min(room, m_shares.size());
        const std::vector<double> more = sharesAtPartings(std::min<std::size_t>(left / 2, 192));
        if (more.empty() || rays().size() > 2 * fineness.segments)
            break;
        launch(more);
    }
    sortRows();
}

Ray Wavefronts::rayAt(double share) const {
    const Emitter& own = m_emitter;
    const Radians turn = (share - 0.5) * own.spread;
    double weight = 1;
    if (own.lambertian && own.spread > 0)
        weight = std::max(0.0, std::cos(turn)) * own.spread /
                 (2 * std::sin(std::min(own.spread, pi) / 2));
    return {own.at + leftOf(directionAt(own.angle)) * ((share - 0.5) * own.width),
            directionAt(own.angle + turn), m_light.nanometres, weight};
}

std::vector<double> Wavefronts::firstShares(int count) const {
    std::vector<double> shares;
    // The inner ones are a little off their even steps, so that none goes through a corner.
    for (int i = 0; i <= count; ++i)
        shares.push_back(std::clamp((i + 0.0137 * (i % count != 0)) / count, 1e-8, 1 - 1e-8));
    // A mirror at a grazing angle could lie wholly between two of them.
    const Vec2 heading = directionAt(m_emitter.angle);
    const auto faces = m_scene.geometry.faces();
    for (const Face& face : faces.first(std::min<std::size_t>(faces.size(), count))) {
        const Vec2 run = mix(face.curve.from, face.curve.middle(), 0.93) - m_emitter.at;
        const Vec2 seen{dot(heading, run), cross(heading, run)};
        const double share = 0.5 + (m_emitter.spread > 0 ? angleOf(seen) / m_emitter.spread
                                                         : seen.y / m_emitter.width);
        if (face.body != noBody && face.surface != Surface::Absorber && share > 1e-6 &&
            share < 1 - 1e-6)
            shares.push_back(share);
    }
    std::ranges::sort(shares);
    const auto areAlike = [](double a, double b) { return b - a < 1e-7; };
    shares.erase(std::unique(shares.begin(), shares.end(), areAlike), shares.end());
    return shares;
}

void Wavefronts::launch(const std::vector<double>& shares) {
    Bundle bundle{.pShare = m_emitter.pShare, .housing = m_emitter.housing};
    for (const double share : shares)
        bundle.rays.push_back(rayAt(share));
    const double scale = 1 / length(m_scene.geometry.bounds().box.size());
    RayPhase start{.jones = Jones::of(m_emitter.pShare), .offset = 1, .tilt = {0, scale}};
    if (m_emitter.spread == 0)
        start = {.jones = start.jones, .offset = {0, 1}, .tilt = -scale, .gouy = pi / 2};
    const std::size_t firstRow = rays().size();
    m_trace.add(bundle, m_limits, [&](int) { return start; });
    m_shares.insert(m_shares.end(), shares.begin(), shares.end());
    sign(firstRow);
}

void Wavefronts::sign(std::size_t firstRow) {
    m_signatures.resize(m_shares.size());
    for (const PhasedRay& ray : std::span(rays()).subspan(firstRow)) {
        // What slits do is worked out from the wave on them, so their edges need not be found.
        const bool isPast = ray.parent != noParent && m_isPastSlits[ray.parent];
        double reach = std::numeric_limits<double>::infinity();
        std::int64_t end = m_scene.routes.nameOf(ray.surface);
        for (const Plate& plate : m_scene.plates) {
            const auto run =
                plate.isNarrow ? plate.crossedBy(ray, m_scene.tolerance) : std::nullopt;
            if (run && *run < reach &&
                plate.span.holds(plate.placeOf(ray.from + ray.direction * *run))) {
                reach = *run;
                end = -2 - (&plate - m_scene.plates.data());
            }
        }
        m_isPastSlits.push_back(isPast || end < noSurface);
        const auto received =
            m_receiver != nullptr ? m_receiver->crossedBy(ray, m_scene.tolerance) : std::nullopt;
        const bool isReceived = received && *received <= reach;
        if (ray.ending == Ending::Escaped && end >= noSurface)
            end = noSurface;
        if (!isPast && ray.route != Routes::none && ray.power > 1e-3 &&
            (ray.ending != Ending::Bent || isReceived))
            m_signatures[ray.ray] +=
                Random(Random(ray.route).bits() + 2 * end + static_cast<int>(isReceived)).bits();
    }
}

std::vector<double> Wavefronts::sharesAtPartings(std::size_t most) const {
    std::vector<int> order(m_shares.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](int ray) { return m_shares[ray]; });
    std::vector<Opening> gaps;
    for (std::size_t i = 1; i < order.size(); ++i)
        if (m_signatures[order[i - 1]] != m_signatures[order[i]])
            gaps.push_back({m_shares[order[i - 1]], m_shares[order[i]]});
    std::ranges::stable_sort(gaps, std::greater{}, &Opening::width);
    gaps.resize(std::min(gaps.size(), most / 3));
    std::vector<double> shares;
    for (const Opening& gap : gaps)
        for (const double part : {0.26, 0.51, 0.76})
            shares.push_back(mix(gap.from, gap.to, part));
    return shares;
}

void Wavefronts::sortRows() {
    std::vector<double> sorted = m_shares;
    std::ranges::sort(sorted);
    for (const double share : m_shares)
        m_ranks.push_back(
            static_cast<int>(std::ranges::lower_bound(sorted, share) - sorted.begin()));
    for (int row = 0; row < std::ssize(rays()); ++row)
        if (rays()[row].route != Routes::none)
            m_routes[rays()[row].route].push_back(row);
    for (auto& [route, rows] : m_routes)
        std::ranges::stable_sort(rows, {}, [&](int row) { return m_ranks[rays()[row].ray]; });
    m_kept.assign(rays().size(), 1);
    m_cuts.resize(rays().size());
}

double Wavefronts::keptAt(int row, double distance) const {
    double kept = m_kept[row];
    for (const Cut& cut : m_cuts[row])
        kept *= cut.distance < distance - m_scene.tolerance ? cut.kept : 1;
    return kept;
}

void Wavefronts::inheritCuts(int route) {
    for (const int row : m_routes.at(route))
        if (const int parent = rays()[row].parent; parent != noParent)
            m_kept[row] = keptAt(parent, std::numeric_limits<double>::infinity());
}

Wave Wavefronts::thinWave(const Arrival& ray, Wave wave, Opening extent) const {
    wave.kind = Wave::Kind::Thin;
    wave.extent = extent;
    wave.arrivals.clear();
    for (const double place : {extent.from, extent.to}) {
        Arrival& side = wave.arrivals.emplace_back(ray);
        side.place = place;
        side.share = place == extent.from ? 0 : 1;
        side.phase.offset = {0, 1};
        side.phase.tilt = 0;
        side.phase.path += ray.slope() * (place - ray.place);
        side.phase.delay += ray.slope() * (place - ray.place);
    }
    return wave;
}

void Wavefronts::addWaves(int route, const Baseline& line, const Distance& distanceOf,
                          std::vector<Wave>& waves,
                          const std::function<double(const Arrival&)>& weightOf) const {
    Wave like{.route = route};
    std::vector<Arrival> run;
    const auto finishRun = [&] {
        // Only the dark rays that border on light are of use.
        const auto isLit = [](const Arrival& it) { return it.power > 0; };
        const auto first = std::ranges::find_if(run, isLit);
        if (first != run.end() && m_emitter.isThin()) {
            const double half = m_scene.fromNanometres(thinBeamWidth) / first->cosine / 2;
            waves.push_back(thinWave(*first, like, {first->place - half, first->place + half}));
        } else if (first != run.end()) {
            const auto last = std::find_if(run.rbegin(), run.rend(), isLit).base();
            run = {first - (first != run.begin() ? 1 : 0), last + (last != run.end() ? 1 : 0)};
            const double firstWidth =
                distance(rays()[run.front().row].from, rays()[run.back().row].from);
            addFronts(run, like, firstWidth, m_light, waves);
        }
        run.clear();
        like.isPartial = false;
    };
    int lastRank = -1;
    for (const int row : m_routes.at(route)) {
        const PhasedRay& ray = rays()[row];
        const std::optional<double> reached = distanceOf(ray);
        if (!reached || (m_ranks[ray.ray] == lastRank && !m_emitter.isThin()))
            continue;
        if (m_ranks[ray.ray] != lastRank + 1 || line.isForward(ray.direction) != like.isForward)
            finishRun();
        lastRank = m_ranks[ray.ray];
        like.isForward = line.isForward(ray.direction);
        Arrival& arrival = run.emplace_back(m_trace.arrivalOf(row, *reached, line));
        const double kept = keptAt(row, *reached);
        like.isPartial = like.isPartial || (kept > 0 && kept < 1);
        arrival.share = m_shares[ray.ray];
        arrival.launch = std::sin((arrival.share - 0.5) * m_emitter.spread);
        arrival.power *= kept * (weightOf ? weightOf(arrival) : 1);
    }
    finishRun();
}

void Wavefronts::addCrossing(int route, const Baseline& line, std::vector<Wave>& waves) const {
    addWaves(
        route, line, [&](const PhasedRay& ray) { return line.crossedBy(ray, m_scene.tolerance); },
        waves);
}

void Wavefronts::addLeaving(int route, const Baseline& line, std::vector<Wave>& waves) const {
    const auto distanceOf = [&](const PhasedRay& ray) -> std::optional<double> {
        const double rate = cross(line.along, ray.direction);
        if (rate < 0.05 || (ray.parent != noParent && rays()[ray.parent].route == route))
            return std::nullopt;
        return -cross(line.along, ray.from - line.origin) / rate;
    };
    addWaves(route, line, distanceOf, waves);
}

void Wavefronts::takeAt(const Plate& plate, int route, const EdgeScale& edgeScale,
                        std::vector<TakenLight>& lights,
                        std::vector<std::pair<int, const Plate*>>& taken) {
    const auto crossing = [&](const PhasedRay& ray) {
        return plate.crossedBy(ray, m_scene.tolerance);
    };
    std::vector<Wave> waves;
    addWaves(route, plate, crossing, waves);
    bool meetsEdge = plate.isNarrow;
    double widest = 0;
    double widestBeside = 0;
    const Opening hull{plate.openings.front().from, plate.openings.back().to};
    for (Wave& wave : waves) {
        // A laser of no width is taken to light just the slits that it is aimed at.
        if (wave.kind == Wave::Kind::Thin && (plate.isNarrow || plate.hole) &&
            hull.holds(wave.extent.middle()))
            wave = thinWave(wave.arrivals.front(), wave, hull);
        meetsEdge =
            meetsEdge || plate.distanceToEdge(wave.extent.middle()) <= wave.extent.width() / 2;
        for (const Opening& part : plate.openWithin(wave.extent)) {
            widest = std::max(widest, part.width());
            if (plate.distanceToEdge(part.from) > 0 || plate.distanceToEdge(part.to) > 0)
                widestBeside = std::max(widestBeside, part.width());
        }
    }
    if (waves.empty() || !(meetsEdge || plate.hole))
        return;

    const bool replacesRays = widest <= m_scene.fromNanometres(widestSlit) * (1 + 1e-9);
    std::function<double(const Arrival&)> shareTaken = [&](const Arrival& it) {
        return replacesRays && !plate.span.holds(it.place) ? 0.0 : 1.0;
    };
    if (!replacesRays) {
        const auto scale = edgeScale ? edgeScale(plate.pointAt(plate.edges.front())) : std::nullopt;
        if (!scale && !(edgeScale && plate.hole))
            return;
        // Far from the edge the light stays rays, so that a beam's own sides throw no fringes.
        const double fresnel = scale.value_or(0);
        const double reach = std::min(widest, 40 * fresnel);
        if (!plate.hole && (widestBeside > 5 * fresnel || widest > 80 * fresnel)) {
            shareTaken = [&, reach](const Arrival& it) {
                const double out = 2 * plate.distanceToEdge(it.place) / reach - 1;
                return out < 1 ? std::pow(std::cos(pi / 2 * std::max(out, 0.0)), 2) : 0;
            };
            waves.clear();
            addWaves(route, plate, crossing, waves, shareTaken);
        }
    } else {
        taken.emplace_back(route, &plate);
    }
    for (const int row : m_routes.at(route))
        if (const auto run = crossing(rays()[row]))
            m_cuts[row].push_back({*run, 1 - shareTaken(m_trace.arrivalOf(row, *run, plate))});
    for (Wave& wave : waves) {
        auto light = std::ranges::find_if(lights, [&](const TakenLight& it) {
            return it.plate == &plate && it.isForward == wave.isForward &&
                   it.replacesRays == replacesRays;
        });
        if (light == lights.end())
            light = lights.insert(light, {&plate, wave.isForward, replacesRays});
        wave.isPartial = false;
        light->waves.push_back(std::move(wave));
    }
}

std::vector<TakenLight> Wavefronts::takeAtPlates(bool onlySlits, const EdgeScale& edgeScale,
                                                 std::vector<std::pair<int, const Plate*>>& taken) {
    std::vector<TakenLight> lights;
    if (m_scene.plates.empty())
        return lights;
    for (const auto& [route, rows] : m_routes) {
        std::vector<std::pair<double, const Plate*>> ahead;
        for (const Plate& plate : m_scene.plates) {
            std::optional<double> nearest;
            for (const int row : rows)
                if (const auto run = plate.crossedBy(rays()[row], m_scene.tolerance))
                    nearest = std::min(nearest.value_or(1e300), rays()[row].travelled + *run);
            if (nearest && (!onlySlits || (plate.isNarrow && plate.isSharp)))
                ahead.emplace_back(*nearest, &plate);
        }
        std::ranges::sort(ahead);
        inheritCuts(route);
        for (const auto& [run, plate] : ahead) {
            takeAt(*plate, route, edgeScale, lights, taken);
            inheritCuts(route);
        }
    }
    return lights;
}

} // namespace fanlight::optics::phase
