#include "optics/phase/wave_reading.h"

#include "optics/phase/superposition.h"

#include <numeric>

namespace fanlight::optics::phase {
namespace {

/// Rays stand if no phases could change what they read by this share.
constexpr double leastSwing = 0.01;
/// Fringes finer than this many wavelengths are not looked for.
constexpr double finestFringe = 8;

Rgb colourOf(const WaveSource::Colour& colour) {
    const Opening band = colour.band;
    return band.width() == 0
               ? seenColour(band.from)
               : whiteBetween(band.from, band.to) * ((bandHigh - bandLow) / band.width());
}

} // namespace

WaveReading::WaveReading(PhaseScene& scene, const Detector& detector, const WaveEffort& effort)
    : m_scene(scene),
      m_detector(detector), m_receiver{{detector.line.from,
                                        unit(detector.line.to - detector.line.from)},
                                       distance(detector.line.from, detector.line.to)},
      m_effort(effort), m_result{detector.blank()} {}

double WaveReading::signOf(bool isForward) const {
    if (isForward || m_detector.counting == Counting::Both)
        return 1;
    return m_detector.counting == Counting::Net ? -1 : 0;
}

bool WaveReading::add(const WaveSource& source) {
    const bool mayDiffract = m_scene.hasPhase ? m_scene.hasSlits() : !m_scene.plates.empty();
    if ((!source.interferes() && !mayDiffract) || !(source.power() > 0))
        return false;
    std::size_t trialSize = 1;
    bool needsWaves = false;
    for (const WaveSource::Colour& colour :
         source.trialColours(m_effort.colours, m_effort.points)) {
        const std::size_t before = m_scene.spent;
        const Outcome trial = read(source, source.points(1).front(), colour.light,
                                   {m_effort.rays / 2, 1e-6, m_effort.segments / 20},
                                   m_effort.sums / 200, nullptr, 1);
        needsWaves = needsWaves || trial.needsWaves || trial.swing > leastSwing * trial.apart;
        trialSize = std::max(trialSize, m_scene.spent - before);
    }
    if (!needsWaves)
        return false;
    m_result.hasWaves = true;
    const std::size_t affordable = m_effort.segments / trialSize;
    const std::vector<Emitter> points = source.points(static_cast<int>(std::clamp<std::size_t>(
        affordable / (source.isContinuous() ? 12 : 1), 3, m_effort.points)));
    // A colour or two are enough to find where the fringes are.
    const std::vector<WaveSource::Colour> colours =
        m_effort.findsFringes
            ? source.trialColours(m_effort.colours, static_cast<int>(points.size()))
            : source.colours(static_cast<int>(std::clamp<std::size_t>(affordable / points.size(),
                                                                      std::min(m_effort.colours, 8),
                                                                      m_effort.colours)),
                             static_cast<int>(points.size()));
    const std::size_t runs = points.size() * colours.size();
    const Fineness fineness{
        m_effort.rays, m_effort.faintest,
        std::max(m_effort.segments / std::max<std::size_t>(runs, 5), m_effort.segments / 20)};
    for (const WaveSource::Colour& colour : colours) {
        const double before = m_result.found.power;
        for (const Emitter& point : points)
            read(source, point, colour.light, fineness, m_effort.sums / static_cast<double>(runs),
                 &colour, source.power() * colour.share / static_cast<double>(points.size()));
        m_result.found.addToSpectrum(colour.band.from, colour.band.to,
                                     m_result.found.power - before);
    }
    return true;
}

WaveReading::Outcome WaveReading::read(const WaveSource& source, const Emitter& emitter,
                                       const Monochrome& light, const Fineness& fineness,
                                       double budget, const WaveSource::Colour* colour,
                                       double power) {
    Wavefronts fronts(m_scene, emitter, light, fineness, &m_receiver);
    std::vector<Wave> waves;
    const auto gather = [&] {
        waves.clear();
        for (const auto& [route, rows] : fronts.routes())
            fronts.addCrossing(route, m_receiver, waves);
        std::erase_if(waves, [&](const Wave& it) {
            return it.kind == Wave::Kind::Thin
                       ? !Opening{-m_scene.tolerance, m_receiver.width + m_scene.tolerance}.holds(
                             it.extent.middle())
                       : it.extent.to < 0 || it.extent.from > m_receiver.width;
        });
    };
    gather();
    Outcome outcome;
    // The sum at a focus already has the edges of the beam in it.
    const auto isMainFocus = [](const Wave& it) { return it.isFocus && it.power() > 0.01; };
    const bool isFocused = std::ranges::any_of(waves, isMainFocus);
    double fresnel = 0;
    const auto edgeScale = [&](Vec2 edge) -> std::optional<double> {
        fresnel =
            std::sqrt(light.wavelength * distance(edge, m_receiver.pointAt(m_receiver.width / 2)));
        if (isFocused || !m_effort.diffractsAtWideEdges || m_detector.binSize > 2 * fresnel)
            return std::nullopt;
        return fresnel;
    };
    std::vector<std::pair<int, const Plate*>> replaced;
    std::vector<TakenLight> taken = fronts.takeAtPlates(
        source.isExtended() || (!source.interferes() && m_scene.hasPhase), edgeScale, replaced);
    // A trial goes on only to learn how many colours or points can be afforded.
    if (colour == nullptr && !replaced.empty() && !source.isExtended() &&
        (!source.isContinuous() || m_effort.findsFringes))
        return {true};
    if (!taken.empty()) {
        gather();
        DiffractedLight diffracted =
            diffract(m_scene, std::move(taken), light, fineness, &m_receiver);
        outcome.needsWaves =
            !replaced.empty() || !diffracted.waves.empty() || !diffracted.holes.empty();
        std::ranges::move(diffracted.waves, std::back_inserter(waves));
        if (diffracted.shadowEdge && colour != nullptr)
            m_edge = {*diffracted.shadowEdge, fresnel};
        for (HoleLight& hole : diffracted.holes) {
            if (colour == nullptr)
                break;
            hole.power *= power * signOf(hole.isForward);
            hole.colour = colourOf(*colour);
            depositHole(hole);
        }
    }
    for (Wave& wave : waves) {
        outcome.needsWaves = outcome.needsWaves || (source.interferes() && isMainFocus(wave) &&
                                                    m_detector.binSize < 2 * wave.finest);
        if (!source.interferes())
            wave.route = Routes::direct;
    }
    if (outcome.needsWaves && colour == nullptr)
        return outcome;

    for (const bool isForward : {false, true}) {
        std::vector<const Wave*> sorted;
        for (const Wave& wave : waves)
            if (wave.isForward == isForward && signOf(isForward) != 0)
                sorted.push_back(&wave);
        std::ranges::sort(sorted, {}, [](const Wave* it) { return it->extent.from; });
        for (auto first = sorted.begin(), last = first; first != sorted.end(); first = last) {
            for (double reach = (*first)->extent.to;
                 last != sorted.end() && (*last)->extent.from <= reach; ++last)
                reach = std::max(reach, (*last)->extent.to);
            if (last - first == 1 && colour == nullptr)
                outcome.apart += (*first)->power();
            else
                readOverlapping({first, last}, light,
                                budget * static_cast<double>(last - first) /
                                    static_cast<double>(waves.size()),
                                colour, power * signOf(isForward), outcome);
        }
    }
    return outcome;
}

void WaveReading::readOverlapping(std::span<const Wave* const> waves, const Monochrome& light,
                                  double budget, const WaveSource::Colour* colour, double power,
                                  Outcome& outcome) {
    Opening extent = waves.front()->extent;
    for (const Wave* wave : waves)
        extent.to = std::max(extent.to, wave->extent.to);
    // A laser of no width is all on the detector or all off it, even if a real beam would spill.
    const bool spills =
        (extent.from < 0 || extent.to > m_receiver.width) &&
        std::ranges::all_of(waves, [](const Wave* it) { return it->kind == Wave::Kind::Thin; });
    if (!spills)
        extent = {std::max(extent.from, 0.0), std::min(extent.to, m_receiver.width)};
    if (!(extent.width() > 0))
        return;
    const Cells cells =
        cellsFor(waves, light, extent, spills ? extent.width() : m_detector.binSize, budget);
    const std::vector<Superposition> sums = superpose(waves, light, cells);
    const Rgb hue = colour != nullptr ? colourOf(*colour) : Rgb{};
    for (int cell = 0; cell < cells.count; ++cell) {
        const Superposition& sum = sums[cell];
        const bool showsFringes = sum.pairFrequency * finestFringe * light.wavelength < 1;
        outcome.apart += sum.apart * cells.step;
        outcome.swing +=
            std::max(sum.swing, m_effort.findsFringes && showsFringes ? sum.pairStrength / 5 : 0) *
            cells.step;
        if (colour == nullptr)
            continue;
        const double from = cells.from + cells.step * cell;
        deposit(spills ? Opening{extent.middle(), extent.middle()}
                       : Opening{from, from + cells.step},
                power * sum.together() * cells.step, hue);
        m_result.cancelled +=
            std::abs(power) * std::max(0.0, sum.apart + sum.swing - sum.together()) * cells.step;
        if (const double weight = std::pow(power * sum.pairStrength, 2) * cells.step;
            showsFringes && sum.pairStrength > 0.05 * sum.apart)
            m_fringes = {m_fringes.weight + weight,
                         m_fringes.frequency + weight * sum.pairFrequency,
                         m_fringes.place + weight * cells.middleOf(cell)};
    }
}

void WaveReading::deposit(Opening extent, double power, Rgb colour) {
    const Opening within{std::max(extent.from, 0.0), std::min(extent.to, m_receiver.width)};
    if (extent.width() > 0 && within.width() <= 0)
        return;
    const double landing = extent.width() > 0 ? power * within.width() / extent.width() : power;
    m_result.found.power += landing;
    m_result.found.addToProfile(within.from, extent.width() > 0 ? within.to : within.from,
                                m_detector.binSize, landing, colour);
}

/// The detector reads the section through the pattern's middle, scaled to the power that passes.
void WaveReading::depositHole(const HoleLight& hole) {
    const double width = hole.widthWith(12);
    const int count = static_cast<int>(std::clamp(width / m_detector.binSize, 400.0, 3900.0));
    const std::vector<double> section = sectionOf(hole, width, count);
    const double total = std::accumulate(section.begin(), section.end(), 0.0);
    for (int i = 0; i < count && total > 0; ++i) {
        const auto placeOf = [&](int edge) {
            return hole.place + hole.stretch * width * (1.0 * edge / count - 0.5);
        };
        deposit({std::min(placeOf(i), placeOf(i + 1)), std::max(placeOf(i), placeOf(i + 1))},
                hole.power * section[i] / total, hole.colour);
    }
    if (hole.power > 0 && hole.place >= 0 && hole.place <= m_receiver.width)
        m_result.holes.push_back(hole);
}

WaveDetection WaveReading::finish() {
    if (m_edge) {
        std::tie(m_result.fringesAt, m_result.fringeSpacing) = *m_edge;
    } else if (m_fringes.frequency > 0) {
        m_result.fringeSpacing = m_fringes.weight / m_fringes.frequency;
        m_result.fringesAt = m_fringes.place / m_fringes.weight;
    }
    return std::move(m_result);
}

} // namespace fanlight::optics::phase
