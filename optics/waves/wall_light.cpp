#include "optics/waves/wall_light.h"

#include "optics/tracer/tracer.h"

namespace fanlight::optics {

WallLight::WallLight(const WaveSetup& setup, const Geometry& geometry)
    : m_wavelength(setup.length) {
    Scene scene = setup.scene;
    scene.limits = {.maxDepth = 24, .minPower = 0.01, .maxSegments = 6000};
    const int rays =
        1000 / static_cast<int>(std::max<std::size_t>(4, scene.lasers.size() + scene.lamps.size()));
    // A wave is wider than its ray, and lights walls that the ray would miss.
    for (const Laser& laser : std::exchange(scene.lasers, {}))
        scene.lamps.push_back({laser.at, laser.angle, laser.power, setup.wavelength, 1,
                               4 * std::max(laser.waist, setup.length)});
    for (Lamp& lamp : scene.lamps) {
        lamp.wavelength = setup.wavelength;
        lamp.places = lamp.spread == 0 ? std::min(rays, 41) : 1;
        lamp.directions = lamp.spread == 0 ? 1 : rays;
    }
    Trace traced;
    trace(geometry, scene, traced);
    for (const Segment ray : traced)
        if (ray.ending == Ending::Absorbed || ray.ending == Ending::Mirrored)
            m_hits[ray.surface].push_back({ray.to(), ray.direction, ray.arriving});
}

double WallLight::cosineAt(int surface, Vec2 point, Vec2 inward) const {
    const auto hits = m_hits.find(surface);
    if (hits == m_hits.end())
        return 1;
    double sum = 0;
    double weights = 0;
    for (const Hit& hit : hits->second) {
        const Vec2 off = (hit.point - point) / m_wavelength;
        const double cosine = dot(hit.direction, inward);
        const double spread = 1 + dot(off, off);
        const double weight = cosine > 0 ? hit.power / (spread * spread) : 0;
        sum += weight * cosine;
        weights += weight;
    }
    return weights > 0 ? std::max(sum / weights, 0.1) : 1;
}

} // namespace fanlight::optics
