#include "optics/phase/interference.h"

#include "optics/phase/ray_correction.h"
#include "optics/phase/wave_reading.h"
#include "optics/tracer/tracer.h"

namespace fanlight::optics {
namespace {

/// All the sources together may take this many times what one may. Any more stay rays.
constexpr std::size_t mostSourcesWorth = 6;

std::vector<phase::WaveSource> waveSourcesOf(const Scene& scene) {
    std::vector<phase::WaveSource> sources;
    sources.reserve(scene.lasers.size() + scene.lamps.size());
    for (const Laser& laser : scene.lasers)
        sources.emplace_back(scene, laser);
    for (const Lamp& lamp : scene.lamps)
        sources.emplace_back(scene, lamp);
    return sources;
}

bool mayHaveWaves(const Scene& scene) {
    return scene.hasPhase || std::ranges::any_of(scene.bodies, [](const Body& body) {
               const auto* absorber = std::get_if<Absorber>(&body);
               return absorber != nullptr && (absorber->sharpFrom || absorber->sharpTo);
           });
}

} // namespace

Interference::Interference(const Geometry& geometry, const Scene& scene, const WaveEffort& effort)
    : m_scene(scene), m_effort(effort), m_geometry(geometry),
      m_waves(mayHaveWaves(scene) ? std::make_unique<phase::PhaseScene>(geometry, scene)
                                  : nullptr) {}

Interference::~Interference() = default;

void Interference::correct(Trace& traced, const Limits& limits) {
    if (!m_waves)
        return;
    m_waves->spent = 0;
    const std::vector<phase::WaveSource> sources = waveSourcesOf(m_scene);
    for (int bundle = 0; bundle < std::ssize(sources); ++bundle)
        if (m_waves->spent < mostSourcesWorth * m_effort.segments)
            if (phase::RayCorrection correction(*m_waves, sources[bundle], m_effort);
                correction.isNeeded())
                correction.apply(traced, bundle, limits);
}

template <class Source>
bool Interference::traceAlone(const Source& source, const Limits& limits, Trace& out) {
    if (!m_waves || m_waves->spent > m_effort.segments * mostSourcesWorth / 3)
        return false;
    const phase::WaveSource waves(m_scene, source);
    phase::RayCorrection correction(*m_waves, waves, m_effort);
    if (!correction.isNeeded())
        return false;
    out.clear();
    trace(m_geometry, raysOf(source), limits, out);
    correction.apply(out, 0, limits);
    return true;
}

bool Interference::traceIfChanged(const Laser& laser, const Limits& limits, Trace& out) {
    return traceAlone(laser, limits, out);
}

bool Interference::traceIfChanged(const Lamp& lamp, const Limits& limits, Trace& out) {
    return traceAlone(lamp, limits, out);
}

WaveDetection Interference::detect(const Detector& detector, const Trace& traced) {
    if (!m_waves)
        return {optics::detect(detector, m_geometry, traced)};
    m_waves->spent = 0;
    phase::WaveReading reading(*m_waves, detector, m_effort);
    std::vector<bool> isRead;
    for (const phase::WaveSource& source : waveSourcesOf(m_scene))
        isRead.push_back(m_waves->spent < mostSourcesWorth * m_effort.segments &&
                         reading.add(source));
    WaveDetection result = reading.finish();

    // Light that has lost its phase is still read from its rays.
    std::vector<bool> isWave;
    if (result.hasWaves) {
        std::vector<int> surfaces;
        for (const Segment ray : traced) {
            isWave.push_back(
                ray.parent == noParent
                    ? isRead[traced.gridOf(ray.bundle).diffractedFrom.value_or(ray.bundle)]
                    : isWave[ray.parent] &&
                          !phase::losesPhase(m_geometry, surfaces[ray.parent], ray.medium));
            surfaces.push_back(ray.surface);
        }
    }
    result.found.add(optics::detect(detector, m_geometry, traced, isWave));
    return result;
}

} // namespace fanlight::optics
