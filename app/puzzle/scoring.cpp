#include "app/puzzle/scoring.h"
#include "optics/phase/interference.h"

#include <array>

namespace fanlight::puzzle {

using namespace optics;

namespace {

// Shares of the source's own red, green or blue.
constexpr double enoughColour = 0.14;
constexpr double enoughWhite = 0.18;
/// A colour's share of all that arrives. In white it is a third.
constexpr double pureColour = 0.66;
/// The weakest of the three, against the strongest.
constexpr double pureWhite = 0.5;
/// The share of a mixture's two colours in all that arrives, and the weaker against the stronger.
constexpr double pureMixture = 0.8;
constexpr double evenMixture = 0.35;
constexpr double darkEnough = 0.05;

double edgeOf(double step) {
    return mix(bandLow, bandHigh, step / scoredWavelengths);
}

Bundle bundleOf(const Source& source) {
    Bundle bundle{.rayPower = source.power};
    const Vec2 direction = directionAt(radians(source.aim));
    bundle.rays.reserve(scoredWavelengths);
    for (int ray = 0; ray < scoredWavelengths; ++ray)
        bundle.rays.push_back({source.at, direction, scoredWavelength(ray)});
    return bundle;
}

Reading mixtureReading(Rgb arriving, Hue hue) {
    const double first = hue == Hue::Cyan ? arriving.g : arriving.r;
    const double second = hue == Hue::Yellow ? arriving.g : arriving.b;
    const double stronger = std::max(first, second);
    if (stronger <= 0)
        return {};
    return {(first + second) / 2 / enoughColour,
            std::min((first + second) / (arriving.r + arriving.g + arriving.b) / pureMixture,
                     std::min(first, second) / stronger / evenMixture)};
}

} // namespace

double scoredWavelength(int ray) {
    return edgeOf(ray + 0.5);
}

Rgb scoredColour(int ray) {
    static const auto colours = [] {
        // Rounded, since the observer's exponentials differ in the last bit between systems.
        const auto upTo = [](int step) {
            const Rgb sum = whiteBetween(bandLow, edgeOf(step)) * 65536;
            return Rgb{std::round(sum.r), std::round(sum.g), std::round(sum.b)} * (1 / 65536.0);
        };
        std::array<Rgb, scoredWavelengths> all;
        for (int step = 0; step < scoredWavelengths; ++step)
            all[step] = upTo(step + 1) - upTo(step);
        return all;
    }();
    return colours[ray];
}

int rayOf(Hue hue) {
    return hue == Hue::Red ? 17 : hue == Hue::Blue ? 4 : 10;
}

Reading readingOf(Rgb arriving, Hue hue) {
    if (hue == Hue::Dark)
        return {darkEnough / std::max(arriving.largest(), darkEnough), 1};
    if (arriving.largest() <= 0)
        return {};
    if (hue >= Hue::Yellow)
        return mixtureReading(arriving, hue);
    if (hue == Hue::White)
        return {(arriving.r + arriving.g + arriving.b) / 3 / enoughWhite,
                arriving.smallest() / arriving.largest() / pureWhite};
    const double own = hue == Hue::Red ? arriving.r : hue == Hue::Green ? arriving.g : arriving.b;
    return {own / enoughColour, own / (arriving.r + arriving.g + arriving.b) / pureColour};
}

std::vector<Disc> discsOf(const Board& board, const Scene& scene) {
    std::vector<Disc> discs;
    int body = static_cast<int>(scene.bodies.size());
    for (const Target& target : board.targets)
        discs.push_back({{target.at, targetRadius}, body++});
    for (const Source& source : board.sources)
        discs.push_back({{source.at - directionAt(radians(source.aim)) * 0.1, 0.09}, body++});
    return discs;
}

Lighting::Lighting(const Board& board, std::span<const Piece> placed) {
    Scene scene = buildScene(board, placed);
    const int firstTarget = static_cast<int>(scene.bodies.size());
    Geometry geometry(scene);
    geometry.setDiscs(discsOf(board, scene));
    thread_local Trace traced;
    traced.clear();
    for (const Source& source : board.sources)
        trace(geometry, bundleOf(source), scene.limits, traced);
    if (scene.hasPhase) {
        for (const Source& source : board.sources)
            scene.lasers.push_back(
                {.at = source.at, .angle = radians(source.aim), .power = source.power});
        Interference(geometry, scene, {.colours = scoredWavelengths, .faintest = 1e-3})
            .correct(traced, scene.limits);
    }

    std::vector<Rgb> arriving(board.targets.size() + board.sources.size());
    for (const Segment segment : traced)
        if (segment.ending == Ending::Absorbed)
            if (const int disc = geometry.bodyOf(segment.surface) - firstTarget; disc >= 0)
                arriving[disc] = arriving[disc] +
                                 scoredColour(segment.ray % scoredWavelengths) * segment.arriving;
    for (std::size_t i = 0; i < board.targets.size(); ++i)
        m_readings.push_back(readingOf(arriving[i], board.targets[i].hue));
    collectBeams(board, geometry, traced, firstTarget);
}

void Lighting::collectBeams(const Board& board, const Geometry& geometry, const Trace& traced,
                            int firstTarget) {
    const auto hueOf = [](int ray) {
        for (const Hue hue : {Hue::Red, Hue::Green, Hue::Blue})
            if (rayOf(hue) == ray % scoredWavelengths)
                return hue;
        return Hue::White;
    };
    std::vector<Beam> rays;
    std::vector<int> segments;
    for (int index = -1; const Segment segment : traced) {
        ++index;
        if (hueOf(segment.ray) == Hue::White || segment.medium != air ||
            segment.power < enoughColour || segment.length == 0)
            continue;
        Beam& beam = rays.emplace_back(Beam{
            {segment.from, segment.to()},
            hueOf(segment.ray),
            segment.parent == noParent ? noBody : geometry.bodyOf(traced[segment.parent].surface),
            geometry.bodyOf(segment.surface),
            std::nullopt,
            segment.ending == Ending::Escaped});
        segments.push_back(index);
        const int target = beam.to - firstTarget;
        if (target < 0 || target >= std::ssize(board.targets))
            continue;
        beam.target = target;
        for (int step = index; m_readings[target].isLit() && step != noParent;
             step = traced[step].parent)
            if (const auto found = std::ranges::lower_bound(segments, step); *found == step)
                rays[found - segments.begin()].needed = true;
    }
    const auto isWhite = [&](const Beam& beam) {
        return std::ranges::count_if(rays, [&](const Beam& other) {
                   return other.from == beam.from && distance(other.path.from, beam.path.from) +
                                                             distance(other.path.to, beam.path.to) <
                                                         0.06;
               }) >= 3;
    };
    for (const Beam& ray : rays) {
        const bool white = isWhite(ray);
        if (!white || ray.hue == Hue::Green)
            m_beams.emplace_back(ray).hue = white ? Hue::White : ray.hue;
    }
}

bool Lighting::isSolved() const {
    return !m_readings.empty() && std::ranges::all_of(m_readings, &Reading::isLit);
}

double Lighting::warmthOf(const Board& board, std::size_t target) const {
    const Reading& reading = m_readings[target];
    if (reading.isLit())
        return 1;
    const Target& wanted = board.targets[target];
    if (wanted.hue == Hue::Dark)
        return 0.5 * reading.amount;
    double nearness = 0;
    for (const Beam& beam : m_beams) {
        const double miss = std::max(0.0, distanceTo(beam.path, wanted.at) - targetRadius) / 0.35;
        const double hueMatch = beam.hue == wanted.hue ? 1
                                : beam.hue == Hue::White || (wanted.hue >= Hue::Yellow &&
                                                             includes(wanted.hue, beam.hue))
                                    ? 0.4
                                    : 0;
        nearness = std::max(nearness, hueMatch / (1 + miss * miss));
    }
    const double purity = std::min(1.0, reading.purity);
    return 0.5 * nearness + 0.3 * std::min(1.0, reading.amount) * purity * purity;
}

} // namespace fanlight::puzzle
