#include "optics/phase/wave_source.h"

#include "optics/band_edges.h"

namespace fanlight::optics::phase {
namespace {

// In nanometres. A low-pressure lamp's lines are narrower than a cheap laser's.
constexpr double laserCoherence = 1e6;
constexpr double lineCoherence = 1e7;
constexpr int mostBandEdges = 24;

Lamp lampOf(const Laser& laser) {
    return {.at = laser.at,
            .angle = laser.angle,
            .power = laser.power,
            .wavelength = laser.wavelength,
            .width = 2 * laser.waist,
            .polarisation = laser.polarisation,
            .spectrum = laser.spectrum,
            .coherence = laser.coherence};
}

} // namespace

WaveSource::WaveSource(const Scene& scene, const Lamp& lamp, int housing)
    : m_scene(scene), m_lamp(lamp), m_housing(housing),
      m_spread(lamp.directions > 1 ? std::min(lamp.spread, 2 * pi) : 0),
      m_interferes(scene.hasPhase && lamp.coherence != 0.0) {}

WaveSource::WaveSource(const Scene& scene, const Laser& laser)
    : WaveSource(scene, lampOf(laser), laser.housing) {}

std::vector<Emitter> WaveSource::points(int most) const {
    const int count = isExtended() ? most : 1;
    const Vec2 across = leftOf(directionAt(m_lamp.angle)) * m_lamp.width;
    std::vector<Emitter> all;
    all.reserve(count);
    for (int i = 0; i < count; ++i)
        all.push_back({m_lamp.at + across * ((i + 0.5) / count - 0.5), m_lamp.angle,
                       isExtended() ? 0 : m_lamp.width, m_spread, m_lamp.lambertian,
                       pShareOf(m_lamp.polarisation), m_housing});
    return all;
}

int WaveSource::pointOf(Vec2 start, int count) const {
    if (count == 1)
        return 0;
    const double share = cross(directionAt(m_lamp.angle), start - m_lamp.at) / m_lamp.width + 0.5;
    return static_cast<int>(std::clamp(share * count, 0.0, count - 1.0));
}

std::vector<WaveSource::Colour> WaveSource::colours(int count, int points) const {
    const double unit = m_scene.nanometresPerUnit;
    std::vector<Colour> all;
    double total = 0;
    const auto add = [&](Opening band, double weight, double usual) {
        const double nanometres = band.middle();
        const double bandwidth = unit * (1 / band.from - 1 / band.to);
        double coherence =
            m_lamp.coherence.value_or(0) > 0 ? m_lamp.coherence.value_or(0) : usual / unit;
        // A step of a band washes out its own fringes, and only the faint ripples beyond are cut.
        if (bandwidth > 0)
            coherence = std::min(coherence, 3 / bandwidth);
        all.push_back({{nanometres, nanometres / unit, coherence, bandwidth,
                        isExtended() ? m_lamp.width / points : 0},
                       weight,
                       band});
        total += weight;
    };
    if (m_lamp.wavelength) {
        add({*m_lamp.wavelength, *m_lamp.wavelength}, 1, laserCoherence);
    } else if (m_lamp.spectrum.isLines) {
        for (const Vec2 line : m_lamp.spectrum.points)
            add({line.x, line.x}, line.y, lineCoherence);
    } else {
        const std::vector<double> limits = stepsCutAt(bandEdgesOf(m_scene, mostBandEdges), count);
        for (std::size_t i = 0; i + 1 < limits.size(); ++i) {
            const Opening band{limits[i], limits[i + 1]};
            add(band, band.width() * m_lamp.spectrum.at(band.middle()), lineCoherence);
        }
    }
    for (Colour& colour : all)
        colour.share = total > 0 ? colour.share / total : 0;
    return all;
}

std::vector<WaveSource::Colour> WaveSource::trialColours(int count, int points) const {
    std::vector<Colour> all = colours(count, points);
    if (!isContinuous())
        return all;
    // One is tried between each pair of filters' edges.
    std::vector<double> edges = bandEdgesOf(m_scene, mostBandEdges);
    edges.push_back(bandHigh);
    std::vector<Colour> few;
    for (double from = bandLow; const double to : edges) {
        const double middle = mix(std::exchange(from, to), to, 0.5);
        few.push_back(std::ranges::min(
            all, {}, [&](const Colour& it) { return std::abs(it.band.middle() - middle); }));
    }
    return few;
}

} // namespace fanlight::optics::phase
