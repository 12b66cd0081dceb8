#include "optics/phase/diffracted_light.h"

namespace fanlight::optics::phase {
namespace {

constexpr int mostPlatesInTurn = 6;

/// It has no rays yet.
Bundle bundleOf(const Jones& jones) {
    const Complex correlation = 2.0 * overlap(jones.s, jones.p);
    const Stokes light{(overlap(jones.s, jones.s) - overlap(jones.p, jones.p)).real(),
                       correlation.real(), correlation.imag()};
    return {.pShare = std::clamp(light.pShare(), 0.0, 1.0), .coherence = light.coherence()};
}

/// The power through a plate. A hole passes the share of a round beam that its face leaves open.
double powerPassed(const TakenLight& taken, const Monochrome& light) {
    const Plate& plate = *taken.plate;
    const double power = powerThrough(taken, light);
    if (!plate.hole)
        return power;
    const Wave& wave = *std::ranges::max_element(taken.waves, {}, &Wave::power);
    const auto placeOf = [&](int cell) {
        return ((cell + 0.5) / HoleMask::cells - 0.5) * plate.window.width();
    };
    double lit = 0;
    double open = 0;
    for (int row = 0; row < HoleMask::cells; ++row) {
        const double place = plate.window.middle() + placeOf(row);
        const bool isCounted =
            std::ranges::any_of(plate.openings, [&](const Opening& it) { return it.holds(place); });
        for (int column = 0; column < HoleMask::cells; ++column) {
            const Vec2 fromAxis{place - wave.extent.middle(), placeOf(column)};
            if (wave.kind != Wave::Kind::Thin &&
                4 * dot(fromAxis, fromAxis) > std::pow(wave.extent.width(), 2))
                continue;
            lit += isCounted ? 1 : 0;
            open += std::pow(plate.hole->at(column, row), 2);
        }
    }
    return lit > 0 ? power * std::min(1.0, open / lit) : power;
}

/// Gathers beamlets into waves: one for each group of tiles and each route.
class BeamletWaves {
public:
    void add(Arrival ray, const Tile& tile, int source, int route, bool isForward, double k) {
        const double reach = beamletReach * ray.width(k);
        Gathered& own = m_waves[{source, tile.group, route, isForward}];
        Wave& wave = own.wave;
        if (wave.arrivals.empty())
            own = {{.kind = Wave::Kind::Beamlets,
                    .extent = {ray.place, ray.place},
                    .route = route,
                    .isForward = isForward,
                    .isInRow = tile.isInRow},
                   {ray.slope(), ray.slope()}};
        wave.extent = {std::min(wave.extent.from, ray.place - reach),
                       std::max(wave.extent.to, ray.place + reach)};
        own.slopes = {std::min(own.slopes.from, ray.slope()), std::max(own.slopes.to, ray.slope())};
        // Light from the group's two ends meets at this angle, unless it is in focus.
        const double lever = std::abs(ray.phase.offset.imag()) * k * tile.width * tile.width;
        own.angle = std::max(own.angle, tile.groupWidth * ray.cosine / lever);
        // Far from its tile, the light seems to come from a point.
        ray.bend = k * tile.litWidth * tile.litWidth < 2 * pi * lever
                       ? ray.phase.tilt.imag() / ray.phase.offset.imag()
                       : ray.curvature().real();
        own.leastAngle = std::max(own.leastAngle, beamletReach / (k * reach));
        wave.arrivals.push_back(ray);
    }

    void moveTo(std::vector<Wave>& waves, bool isForward, const Monochrome& light) {
        for (auto& [key, own] : m_waves) {
            own.wave.finest =
                light.wavelength / std::min(own.angle, own.slopes.width() + 4 * own.leastAngle);
            if (std::get<3>(key) == isForward)
                waves.push_back(std::move(own.wave));
        }
    }

private:
    struct Gathered {
        Wave wave;
        Opening slopes;
        double angle = 0;
        double leastAngle = 0;
    };
    std::map<std::tuple<int, int, int, bool>, Gathered> m_waves;
};

class Diffractor {
public:
    Diffractor(PhaseScene& scene, const Monochrome& light, const Fineness& fineness,
               const Receiver* receiver, int rayCount)
        : m_scene(scene), m_light(light), m_fineness(fineness), m_receiver(receiver),
          m_rayCount(rayCount), m_trace(scene, light) {}

    DiffractedLight follow(std::vector<TakenLight> taken) {
        const std::size_t limit = m_scene.spent + 3 * m_fineness.segments;
        for (int turn = 0; turn < mostPlatesInTurn && !taken.empty() && m_scene.spent < limit;
             ++turn) {
            for (const TakenLight& light : taken)
                if (turn == 0 || m_scene.spent < limit)
                    pass(light);
            taken.clear();
            for (auto& [plate, gathered] : std::exchange(m_onPlates, {})) {
                for (const bool isForward : {false, true}) {
                    TakenLight next{&m_scene.plates[plate], isForward,
                                    m_scene.plates[plate].isNarrow};
                    gathered.moveTo(next.waves, isForward, m_light);
                    if (!next.waves.empty() && powerThrough(next, m_light) > 1e-5 * m_strongest)
                        taken.push_back(std::move(next));
                }
            }
            m_strongest = 0;
        }
        for (const bool isForward : {false, true})
            m_received.moveTo(m_result.waves, isForward, m_light);
        return std::move(m_result);
    }

private:
    void pass(const TakenLight& taken) {
        const Plate& plate = *taken.plate;
        if (plate.hole && m_receiver != nullptr)
            return passHole(taken);
        const std::vector<Tile> tiles = tilesOf(m_scene, taken, m_light);
        if (tiles.empty())
            return;
        if (m_receiver == nullptr) {
            std::ranges::move(diffractedRaysOf(m_scene, plate, tiles, powerPassed(taken, m_light),
                                               m_light, m_rayCount),
                              std::back_inserter(m_result.rays));
            if (!mayMeetSlitsAgain())
                return;
        }
        std::size_t beamlets = 0;
        double power = 0;
        for (const Tile& tile : tiles) {
            beamlets += tile.beamlets.size();
            power += tile.power;
        }
        m_strongest = std::max(m_strongest, power);
        const Tile& strongest = *std::ranges::max_element(tiles, {}, &Tile::power);
        std::size_t size = 0;
        Limits limits =
            m_trace.limitsFor(chiefRayOf(strongest.origin,
                                         strongest.directionOf(strongest.middleSlope(), plate.along)
                                             .value_or(strongest.onward),
                                         strongest.jones),
                              std::max(m_fineness.faintest, 1e-4),
                              std::max<std::size_t>(24, 4 * m_fineness.segments / beamlets), size);
        ++m_source;
        for (const Tile& tile : tiles) {
            limits.maxSegments = (4 * size + 24) * tile.beamlets.size();
            if (tile.power > 1e-7 * strongest.power)
                sendBeamlets(plate, tile, limits, !taken.replacesRays);
        }
    }

    [[nodiscard]] bool mayMeetSlitsAgain() const {
        const auto reflects = [&](const Face& face) {
            return face.surface == Surface::Mirror ||
                   (face.surface == Surface::Film &&
                    m_scene.geometry.films()[face.body].coating.reflectance > 0);
        };
        return m_scene.plates.size() > 1 || std::ranges::any_of(m_scene.geometry.faces(), reflects);
    }

    [[nodiscard]] Bundle chiefRayOf(Vec2 origin, Vec2 direction, const Jones& jones) const {
        Bundle bundle = bundleOf(jones);
        bundle.rays.push_back({origin, direction, m_light.nanometres});
        return bundle;
    }

    void sendBeamlets(const Plate& plate, const Tile& tile, const Limits& limits, bool isWide) {
        Bundle bundle = bundleOf(tile.jones);
        std::vector<Complex> amplitudes;
        const double most = std::norm(
            std::ranges::max(tile.beamlets, {}, [](Complex it) { return std::norm(it); }));
        for (std::size_t i = 0; i < tile.beamlets.size(); ++i) {
            if (const auto way = tile.directionOf(tile.slopeOf(i), plate.along);
                way && std::norm(tile.beamlets[i]) > 1e-9 * most) {
                bundle.rays.push_back({tile.origin, *way, m_light.nanometres});
                amplitudes.push_back(tile.beamlets[i]);
            }
        }
        const double k = m_light.wavenumber();
        m_trace.clear();
        m_trace.add(bundle, limits, [&](int ray) {
            const double cosine = dot(bundle.rays[ray].direction, tile.onward);
            return RayPhase{.jones = tile.jones,
                            .path = 3 * m_scene.tolerance * cosine * tile.index,
                            .delay = tile.delay,
                            .offset = cosine,
                            .tilt = {0, 1 / (k * tile.width * tile.width * cosine)}};
        });

        const auto beamletAt = [&](int row, double distance, const Baseline& line) {
            Arrival ray = m_trace.arrivalOf(row, distance, line);
            const RayPhase& phase = ray.phase;
            const Complex start = amplitudes[m_trace.rays()[row].ray];
            // An ideal lens does not keep a steep pencil's étendue, but it must keep its power.
            const double etendue =
                (phase.tilt * std::conj(phase.offset)).imag() * k * tile.width * tile.width;
            const double turns = phase.path / m_light.wavelength;
            ray.amplitude =
                start * std::polar(std::sqrt(ray.power * ray.cosine *
                                             std::sqrt(etendue / std::norm(phase.offset))),
                                   2 * pi * (turns - std::round(turns)) - phase.gouy / 2);
            ray.power *= std::norm(start) * tile.width;
            ray.launch = tile.launch;
            return ray;
        };
        double brightest = 0;
        std::vector<bool> isTaken(m_trace.rays().size());
        for (int row = 0; row < std::ssize(m_trace.rays()); ++row) {
            const PhasedRay& ray = m_trace.rays()[row];
            isTaken[row] =
                ray.route == Routes::none || (ray.parent != noParent && isTaken[ray.parent]);
            if (isTaken[row])
                continue;
            double reach = std::numeric_limits<double>::infinity();
            const Plate* taker = nullptr;
            for (const Plate& other : m_scene.plates) {
                const auto run = other.crossedBy(ray, m_scene.tolerance);
                if (!run || *run >= reach || (m_receiver == nullptr && !other.isNarrow))
                    continue;
                const Arrival there = m_trace.arrivalOf(row, *run, other);
                if ((other.isNarrow || other.hole)
                        ? other.span.holds(there.place)
                        : other.distanceToEdge(there.place) < beamletReach * there.width(k))
                    std::tie(reach, taker) = std::pair(*run, &other);
            }
            if (taker != nullptr) {
                isTaken[row] = true;
                const Arrival there = beamletAt(row, reach, *taker);
                const double half = beamletReach * there.width(k);
                if (!taker->openWithin({there.place - half, there.place + half}).empty())
                    m_onPlates[taker - m_scene.plates.data()].add(
                        there, tile, m_source, ray.route, taker->isForward(ray.direction), k);
            }
            // A beamlet is wide, so it may light the receiver though its own ray has left the
            // bounds.
            Segment onward = ray;
            onward.length *= ray.ending == Ending::Escaped ? 1e3 : 1;
            const auto run = m_receiver != nullptr
                                 ? m_receiver->crossedBy(onward, m_scene.tolerance)
                                 : std::nullopt;
            if (!run || *run > reach + m_scene.tolerance)
                continue;
            const Arrival there = beamletAt(row, *run, *m_receiver);
            if (const double half = beamletReach * there.width(k);
                there.place + half > 0 && there.place - half < m_receiver->width) {
                // Summing its field costs more than tracing it did.
                m_scene.spent += 6;
                m_received.add(there, tile, m_source, ray.route,
                               m_receiver->isForward(ray.direction), k);
                if (isWide && tile.isAtEdge && there.power > brightest) {
                    brightest = there.power;
                    m_result.shadowEdge = there.place;
                }
            }
        }
    }

    /// The bench is taken to be round about the ray through the hole's middle.
    void passHole(const TakenLight& taken) {
        const Plate& plate = *taken.plate;
        const Wave& wave = *std::ranges::max_element(taken.waves, {}, &Wave::power);
        const Opening lit{std::max(wave.extent.from, plate.window.from),
                          std::min(wave.extent.to, plate.window.to)};
        if (lit.width() <= 0)
            return;
        std::array<Field, 2> halves;
        sampleWave(wave, m_light, {lit.from, lit.width() / 2, 2}, halves);
        const double curvature = (halves[1].slope - halves[0].slope) / (lit.width() / 2);
        const double middle = plate.window.middle();
        Tile tile{.onward = leftOf(plate.along) * (taken.isForward ? 1 : -1)};
        const Vec2 origin = plate.pointAt(middle) + tile.onward * (3 * m_scene.tolerance);
        tile.index =
            m_scene.geometry.indexIn(m_scene.geometry.mediumAt(origin), m_light.nanometres);
        const auto way = tile.directionOf((halves[0].slope + halves[1].slope) / 2 +
                                              curvature * (middle - lit.middle()),
                                          plate.along);
        if (!way || halves[0].jones == nullptr)
            return;
        const Bundle chief = chiefRayOf(origin, *way, *halves[0].jones);
        m_trace.clear();
        m_trace.add(
            chief, {m_scene.maxDepth, 0.005, std::numeric_limits<double>::infinity(), 200},
            [&](int) {
                return RayPhase{.jones = *halves[0].jones, .offset = 1, .tilt = {curvature, 1}};
            });
        const double power = powerPassed(taken, m_light);
        std::vector<bool> isMirrored;
        for (int row = 0; row < std::ssize(m_trace.rays()); ++row) {
            const PhasedRay& ray = m_trace.rays()[row];
            isMirrored.push_back(ray.parent != noParent &&
                                 isMirrored[ray.parent] != (ray.birth == Birth::Reflected));
            const auto run = m_receiver->crossedBy(ray, m_scene.tolerance);
            if (!run || ray.route == Routes::none)
                continue;
            const Arrival there = m_trace.arrivalOf(row, *run, *m_receiver);
            const bool isForward = m_receiver->isForward(ray.direction);
            m_result.holes.push_back(
                {.mask = plate.hole,
                 .size = plate.window.width(),
                 .beam = wave.kind == Wave::Kind::Thin
                             ? std::nullopt
                             : std::optional(
                                   Opening{wave.extent.from - middle, wave.extent.to - middle}),
                 .wavelength = m_light.wavelength,
                 .magnification = there.phase.offset.real(),
                 .distance = there.phase.offset.imag(),
                 .place = there.place,
                 .stretch =
                     ((isForward == taken.isForward) != isMirrored[row] ? 1 : -1) / there.cosine,
                 .isForward = isForward,
                 .power = power * there.power});
        }
    }

    PhaseScene& m_scene;
    const Monochrome& m_light;
    const Fineness& m_fineness;
    const Receiver* m_receiver;
    int m_rayCount;
    PhasedTrace m_trace;
    int m_source = 0;       ///< Counts the plates' lights that have been sent on.
    double m_strongest = 0; ///< The most power that got through a plate in this turn.
    BeamletWaves m_received;
    std::map<std::ptrdiff_t, BeamletWaves> m_onPlates;
    DiffractedLight m_result;
};

} // namespace

DiffractedLight diffract(PhaseScene& scene, std::vector<TakenLight> taken, const Monochrome& light,
                         const Fineness& fineness, const Receiver* receiver, int rayCount) {
    return Diffractor(scene, light, fineness, receiver, rayCount).follow(std::move(taken));
}

} // namespace fanlight::optics::phase
