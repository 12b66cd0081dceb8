#include "optics/phase/phased_trace.h"

#include "optics/random.h"
#include "optics/tracer/tracer.h"

#include <set>

namespace fanlight::optics::phase {
namespace {

const Trace& scratchTraceOf(PhaseScene& scene, const Bundle& bundle, const Limits& limits) {
    thread_local Trace traced;
    traced.clear();
    trace(scene.geometry, bundle, limits, traced);
    scene.spent += traced.size();
    return traced;
}

/// The faces that end an echo which is shorter than the coherence length.
std::size_t countThinFaces(const PhaseScene& scene, const Trace& traced, double coherence) {
    std::set<int> faces;
    for (const Segment ray : traced)
        if (ray.birth == Birth::Reflected && ray.ending == Ending::Split &&
            ray.length < coherence / 4)
            faces.insert(scene.routes.nameOf(ray.surface));
    return faces.size();
}

} // namespace

int Routes::after(int route, const Segment& parent, const Segment& child) {
    if (route == none || parent.ending == Ending::Bent)
        return route;
    if (losesPhase(m_geometry, parent.surface, child.medium))
        return none;
    std::uint64_t key = static_cast<std::uint32_t>(route);
    for (const int part : {nameOf(parent.surface), child.medium,
                           2 * child.order + static_cast<int>(child.birth == Birth::Reflected)})
        key = Random(key).bits() ^ static_cast<std::uint32_t>(part);
    return m_children.try_emplace(key, static_cast<int>(m_children.size()) + 1).first->second;
}

PhaseScene::PhaseScene(const Geometry& prepared, const Scene& scene)
    : raysGeometry(prepared),
      tracking(prepared.tracksPolarisation() ? std::nullopt
                                             : std::optional(prepared.trackingPolarisation())),
      geometry(tracking ? *tracking : prepared), plates(findPlates(scene)), routes(prepared),
      hasPhase(scene.hasPhase),
      // A scene's limit on bounces holds if it is low enough to have been meant.
      maxDepth(scene.limits.maxDepth < 200 ? scene.limits.maxDepth : 4000),
      tolerance(40 * prepared.table<double>().cornerMargin) {}

PhasedTrace::PhasedTrace(PhaseScene& scene, const Monochrome& light)
    : m_scene(scene), m_carrier(scene.geometry, light.nanometres, light.coherence),
      m_coherence(light.coherence) {}

void PhasedTrace::clear() {
    m_rays.clear();
    m_launched = 0;
}

void PhasedTrace::add(const Bundle& bundle, const Limits& limits,
                      const std::function<RayPhase(int)>& startOf) {
    const Trace& traced = scratchTraceOf(m_scene, bundle, limits);
    const int first = static_cast<int>(m_rays.size());
    for (std::size_t row = 0; const Segment segment : traced) {
        PhasedRay ray{{segment, traced.polarisationOf(row++).pShare()}};
        ray.ray += m_launched;
        if (ray.parent == noParent) {
            ray.phase = startOf(segment.ray);
            // The tracer starts a ray from outside the bounds where it comes in.
            ray.phase = m_carrier.along(
                ray.phase, ray, dot(ray.from - bundle.rays[segment.ray].origin, ray.direction));
        } else {
            const PhasedRay& parent = m_rays[ray.parent += first];
            ray.route = m_scene.routes.after(parent.route, parent, ray);
            if (ray.route != Routes::none)
                ray.phase = m_carrier.across(m_carrier.along(parent.phase, parent, parent.length),
                                             parent, ray, ray.route);
        }
        m_rays.push_back(ray);
    }
    m_launched += static_cast<int>(bundle.rays.size());
}

Arrival PhasedTrace::arrivalOf(int row, double distance, const Baseline& line) const {
    const PhasedRay& ray = m_rays[row];
    const Vec2 point = ray.from + ray.direction * distance;
    const double surviving =
        ray.arriving < ray.power && ray.length > 0
            ? std::pow(ray.arriving / ray.power, std::clamp(distance / ray.length, 0.0, 1.0))
            : 1;
    return {.phase = m_carrier.along(ray.phase, ray, distance),
            .place = line.placeOf(point),
            .sine = dot(ray.direction, line.along),
            .cosine = std::abs(cross(ray.direction, line.along)),
            .index = m_carrier.indexAt(ray.medium, point),
            .power = ray.power * surviving,
            .row = row};
}

Limits PhasedTrace::limitsFor(const Bundle& probe, double faintest, std::size_t most,
                              std::size_t& size) const {
    const std::size_t rays = probe.rays.size();
    Limits limits{m_scene.maxDepth, faintest};
    std::size_t thinFaces = 0;
    const auto fits = [&](double minPower, std::size_t room) {
        limits.maxSegments = room * rays + 1;
        limits.minPower = minPower;
        const Trace& traced = scratchTraceOf(m_scene, probe, limits);
        size = traced.size() / rays + 1;
        if (minPower == faintest)
            thinFaces = countThinFaces(m_scene, traced, m_coherence);
        return std::pair(traced.size() < limits.maxSegments, traced.ledger().cutoff > 0);
    };
    auto [hasFitted, isCut] = fits(faintest, most);
    if (hasFitted && isCut) {
        // Between two mirrors the work grows with the logarithm of the cut. Among ghosts it grows
        // far faster, and is worth it only in a stack of thin layers, where they add as amplitudes.
        const std::size_t shallow = size;
        const bool isStack = faintest <= 1e-6 && thinFaces > 2;
        double cut = 1e-6;
        while (cut < 1 &&
               !fits(cut * faintest, isStack ? most : std::min(most, 5 * shallow + 8)).first)
            cut = isStack ? 10.001 * cut : 1;
        if (cut >= 1) {
            limits.minPower = faintest;
            size = shallow;
        }
    }
    while (!hasFitted && limits.minPower < 0.003)
        hasFitted = fits(10 * limits.minPower, most).first;
    // Light that never fades has to be given up.
    for (int halving = 0; !hasFitted && halving < 12; ++halving) {
        limits.maxDepth = std::min(limits.maxDepth, static_cast<int>(most)) / 2;
        hasFitted = fits(limits.minPower, most).first;
    }
    return limits;
}

} // namespace fanlight::optics::phase
