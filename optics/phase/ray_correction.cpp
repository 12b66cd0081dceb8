#include "optics/phase/ray_correction.h"

#include "optics/phase/diffracted_light.h"

namespace fanlight::optics::phase {
namespace {

/// Interference that changes no ray by this share of an emitted one is left out.
constexpr double leastGainStrength = 0.01;

bool splitsLight(const Geometry& geometry) {
    return std::ranges::any_of(geometry.faces(), [&](const Face& face) {
        if (face.surface != Surface::Glass && face.surface != Surface::Film)
            return false;
        return (face.fresnel && face.left != face.right) ||
               (face.surface == Surface::Film &&
                (geometry.films()[face.body].coating.reflectance > 0 ||
                 geometry.finishOf(face.body) != nullptr));
    });
}

std::pair<std::size_t, std::size_t> rowsOf(const Trace& traced, int bundle) {
    const auto firstFrom = [&](int wanted) {
        std::size_t low = 0;
        for (std::size_t high = traced.size(); low < high;) {
            const std::size_t middle = (low + high) / 2;
            if (traced[middle].bundle < wanted)
                low = middle + 1;
            else
                high = middle;
        }
        return low;
    };
    return {firstFrom(bundle), firstFrom(bundle + 1)};
}

} // namespace

RayCorrection::RayCorrection(PhaseScene& scene, const WaveSource& source, const WaveEffort& effort)
    : m_scene(scene), m_source(source), m_effort(effort),
      m_splits(source.interferes() && splitsLight(scene.geometry)) {
    const bool mayDiffract =
        source.interferes() && !source.isExtended() ? !scene.plates.empty() : scene.hasSlits();
    if ((!m_splits && !mayDiffract) || !(source.power() > 0))
        return;
    const Fineness rough{effort.rays / 2, 1e-4, effort.segments / 20, false};
    for (const WaveSource::Colour& colour : source.trialColours(effort.colours, effort.points)) {
        const std::size_t before = scene.spent;
        std::vector<TakenLight> taken;
        const RayRule rule =
            ruleFor(source.points(1).front(), colour.light, rough, effort.sums / 100, taken);
        m_interferes = m_interferes || (rule.gains && rule.gains->strength() > leastGainStrength);
        m_diffracts = m_diffracts || !taken.empty();
        m_trialSize = std::max(m_trialSize, scene.spent - before);
    }
}

RayRule RayCorrection::ruleFor(const Emitter& emitter, const Monochrome& light,
                               const Fineness& fineness, double budget,
                               std::vector<TakenLight>& taken) const {
    Wavefronts fronts(m_scene, emitter, light, fineness);
    RayRule rule;
    taken = fronts.takeAtPlates(m_source.isExtended() || !m_source.interferes(), {},
                                rule.taken.emplace());
    if (m_splits && (m_interferes || !fineness.findsEdges))
        rule.gains.emplace(m_scene, fronts, light, budget);
    return rule;
}

RayRule RayCorrection::ruleForFan(const Emitter& fan, const Monochrome& light,
                                  const Fineness& fineness, double budget, int rays) const {
    RayRule rule{.pencils = 4 * rays};
    if (m_splits) {
        rule.gains.emplace(m_scene, Wavefronts(m_scene, fan, light, fineness), light, budget);
        if (rule.gains->strength() < leastGainStrength)
            rule.gains.reset();
    }
    return rule;
}

void RayCorrection::apply(Trace& traced, int bundle, const Limits& limits) {
    const std::vector<Emitter> points = m_source.points(m_effort.points);
    const int pointCount = static_cast<int>(points.size());
    // The rays of diffracted light are many, so they come in fewer colours.
    const int affordable = static_cast<int>(m_effort.segments / (4 * m_trialSize * points.size()));
    const std::vector<WaveSource::Colour> colours =
        m_source.colours(std::clamp(affordable, std::min(8, m_effort.colours),
                                    m_diffracts ? m_effort.colours / 2 : m_effort.colours),
                         pointCount);
    const std::size_t runs = points.size() * colours.size();
    const Fineness fineness{
        m_effort.rays, m_effort.faintest,
        std::max(m_effort.segments / std::max<std::size_t>(runs, 5), 2 * m_trialSize)};
    const double budget = m_effort.sums / static_cast<double>(4 * runs);
    const int rayCount = std::max(
        m_effort.diffractedRays / static_cast<int>(std::sqrt(static_cast<double>(runs))), 24);
    const RayGrid grid = traced.gridOf(bundle);
    std::vector<double> colourLimits{colours.front().band.from};
    for (const WaveSource::Colour& colour : colours)
        colourLimits.push_back(colour.band.to);

    const auto [first, last] = rowsOf(traced, bundle);
    RayChanger changer(m_scene, traced);
    std::vector<RayRule> rules;
    for (const Emitter& point : points) {
        for (const WaveSource::Colour& colour : colours) {
            std::vector<TakenLight> taken;
            rules.push_back(ruleFor(point, colour.light, fineness, budget, taken));
            rules.back().pencils =
                m_source.isExtended() ? grid.directions : grid.places * grid.directions;
            // Passing a plate counts as a bounce, so a picture of only the incident light ends
            // there.
            if (limits.maxDepth == 0 || m_effort.diffractedRays == 0)
                continue;
            for (DiffractedRays& fan :
                 diffract(m_scene, std::move(taken), colour.light, fineness, nullptr, rayCount)
                     .rays) {
                fan.bundle.rayPower *= m_source.power() * colour.share / pointCount;
                fan.bundle.grid = {.kind = RayGrid::Kind::Loose,
                                   .isLines = !m_source.isContinuous(),
                                   .colourLimits = m_source.isContinuous() ? colourLimits
                                                                           : std::vector<double>(),
                                   .diffractedFrom = bundle};
                changer.send(*fan.plate, fan.bundle, limits,
                             ruleForFan(fan.fan, colour.light,
                                        {m_effort.rays / 2, 1e-4, fineness.segments / 4, false},
                                        budget, rayCount));
            }
        }
    }
    std::vector<int> pointOfRay;
    changer.change(first, last, [&](const Segment& ray) -> const RayRule& {
        if (ray.parent == noParent) {
            pointOfRay.resize(std::max<std::size_t>(pointOfRay.size(), ray.ray + 1));
            pointOfRay[ray.ray] = m_source.pointOf(ray.from, pointCount);
        }
        const auto colour =
            std::ranges::min_element(colours, {}, [&](const WaveSource::Colour& it) {
                return std::abs(it.light.nanometres - ray.wavelength) - it.band.width() / 2;
            });
        return rules[pointOfRay[ray.ray] * colours.size() + (colour - colours.begin())];
    });
    changer.finish();
}

} // namespace fanlight::optics::phase
