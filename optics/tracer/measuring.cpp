#include "optics/tracer/measuring.h"

#include "optics/band_edges.h"

namespace fanlight::optics {
namespace {

/// What is spent on light that nobody asked to be followed, and on scattered light.
constexpr std::size_t modestBudget = 600'000;

struct Attempt {
    Scene scene;
    Trace traced;

    [[nodiscard]] bool ranOut() const { return traced.size() >= scene.limits.maxSegments; }
    [[nodiscard]] double shareCutOff() const {
        return traced.emitted() > 0 ? traced.ledger().cutoff / traced.emitted() : 0;
    }
};

/// With a `pool` above zero, rays under that share of their source's power are pooled.
Attempt attempt(const Geometry& geometry, Scene scene, double pool = 0) {
    const std::vector<double> edges = bandEdgesOf(scene, 400);
    Trace traced;
    const auto follow = [&](const Bundle& bundle) {
        Limits limits = scene.limits;
        limits.poolsFaintRays = pool > 0;
        if (limits.poolsFaintRays) {
            limits.minPower = 0;
            for (const Ray& ray : bundle.rays)
                limits.minPower += pool * ray.weight;
        }
        trace(geometry, bundle, limits, traced);
    };
    for (const Laser& laser : scene.lasers)
        follow(raysOf(laser, edges));
    for (const Lamp& lamp : scene.lamps)
        follow(raysOf(lamp, edges));
    return {std::move(scene), std::move(traced)};
}

/// The finest pooling that fits the budget, if any does.
std::optional<Attempt> pooledAttempt(const Geometry& geometry, Scene scene) {
    scene.limits.maxSegments = std::min(scene.limits.maxSegments, modestBudget);
    const auto sources = static_cast<double>(scene.lasers.size() + scene.lamps.size());
    // A coarse trial shows how fine the pool can be.
    const double coarse = std::min(0.002 * sources, 0.05);
    Attempt trial = attempt(geometry, scene, coarse);
    if (trial.ranOut())
        return std::nullopt;
    const double used =
        static_cast<double>(trial.traced.size()) / static_cast<double>(scene.limits.maxSegments);
    for (const double margin : {1.5, 6.0})
        if (Attempt fine = attempt(geometry, scene, coarse * std::min(1.0, margin * used));
            !fine.ranOut())
            return fine;
    return trial;
}

bool scatters(const Geometry& geometry) {
    return std::ranges::any_of(geometry.finishes(), [](const auto& entry) {
        return std::holds_alternative<Matt>(entry.second.finish);
    });
}

} // namespace

Trace traceToMeasure(const Geometry& geometry, Scene& scene, bool goesPastLimits) {
    if (scatters(geometry))
        scene.limits.maxSegments = std::min(scene.limits.maxSegments, modestBudget);
    Attempt best = attempt(geometry, scene);
    for (int round = 0; goesPastLimits && round < 2 && best.shareCutOff() > 1e-8; ++round) {
        Scene further = best.scene;
        Limits& limits = further.limits;
        limits.maxDepth *= 10;
        limits.minPower /= 100;
        limits.maxSegments = std::min(limits.maxSegments, modestBudget);
        if (4 * best.traced.size() > limits.maxSegments)
            break;
        Attempt next = attempt(geometry, further);
        if (next.ranOut())
            break;
        best = std::move(next);
    }
    if (best.ranOut() || (goesPastLimits && best.shareCutOff() > 1e-3))
        if (auto pooled = pooledAttempt(geometry, best.scene);
            pooled && pooled->shareCutOff() < best.shareCutOff() / 2)
            best = std::move(*pooled);
    scene = std::move(best.scene);
    return std::move(best.traced);
}

} // namespace fanlight::optics
