#include "optics/drawing/fan.h"

#include <numeric>
#include <unordered_map>
#include <utility>

namespace fanlight::optics {
namespace {

constexpr int refinementRounds = 3;
constexpr int partsPerRefinement = 4;
/// Wider than about 3°, a wedge is no longer lit evenly. This happens near the critical angle.
constexpr double widestTurn = 0.05;

/// One sampled wavelength's segment on a branch.
struct Strand {
    Rib rib;
    Vec2 direction;
    int sample = 0;
    int surface = noSurface;

    [[nodiscard]] bool endsLike(const Strand& other) const {
        return surface == other.surface && rib.flight.ending == other.rib.flight.ending;
    }
};

/// The segments that began with the same faces and events, in order of place.
using Branch = std::vector<Strand>;

/// One point of each body. If it lies within a wedge, both edges have missed the body.
std::vector<Vec2> landmarksOf(const Geometry& geometry) {
    std::vector<Vec2> points;
    for (const Disc& disc : geometry.discs())
        points.push_back(disc.circle.centre);
    for (int body = noBody; const Face& face : geometry.faces())
        if (std::exchange(body, face.body) != face.body && body != noBody)
            points.push_back(face.curve.middle());
    return points;
}

/// Places just either side of each film's band, which may be narrower than a step between rays.
void addBandEdges(const Geometry& geometry, std::vector<double>& places) {
    const std::size_t most = places.size() + 64;
    for (const FilmRule& film : geometry.films())
        for (const double edge : {film.coating.band.low, film.coating.band.high})
            if (edge > bandLow + 0.1 && edge < bandHigh - 0.1 && places.size() < most)
                places.insert(places.end(),
                              {placeOfWavelength(edge - 0.05), placeOfWavelength(edge + 0.05)});
    std::ranges::sort(places);
    places.erase(std::unique(places.begin(), places.end()), places.end());
}

bool liesBetween(Vec2 point, const Strand& a, const Strand& b) {
    const Vec2 fromA = point - a.rib.path.from;
    const Vec2 fromB = point - b.rib.path.from;
    if (cross(a.direction, fromA) * cross(b.direction, fromB) >= 0)
        return false;
    const bool pastStart = dot(a.direction, fromA) > 0 && dot(b.direction, fromB) > 0;
    return pastStart && dot(a.direction, point - a.rib.path.to) < 0 &&
           dot(b.direction, point - b.rib.path.to) < 0;
}

class Fan {
public:
    Fan(const Geometry& geometry, const Laser& laser, const Limits& limits,
        const SheetDetail& detail, double blur)
        : m_geometry(geometry), m_laser(laser), m_limits(limits), m_detail(detail), m_blur(blur),
          m_landmarks(landmarksOf(geometry)) {}

    void sample() {
        const int count = std::max(2, m_laser.rays);
        std::vector<double> places(count);
        for (int k = 0; k < count; ++k)
            places[k] = static_cast<double>(k) / (count - 1);
        addBandEdges(m_geometry, places);
        traceAt(places);
        const std::size_t gapsPerRound = 24 + count / 4;
        for (int round = 0; round < refinementRounds; ++round)
            traceAt(placesToRefine(gapsPerRound));
    }

    void fill(Strokes& out) const {
        std::vector<Rib> ribs;
        for (const Branch& branch : m_branches) {
            for (std::size_t first = 0, last = 0; first < branch.size(); first = ++last) {
                while (last + 1 < branch.size() && areNeighbours(branch[last], branch[last + 1]) &&
                       branch[last].endsLike(branch[last + 1]))
                    ++last;
                ribs.clear();
                for (std::size_t i = first; i <= last; ++i)
                    ribs.push_back(branch[i].rib);
                addSheet(ribs, halfwayToNext(branch[first], -1), halfwayToNext(branch[last], 1),
                         m_detail, out);
            }
        }
    }

private:
    void traceAt(const std::vector<double>& places) {
        if (places.empty())
            return;
        Bundle bundle{.pShare = pShareOf(m_laser.polarisation), .housing = m_laser.housing};
        const Vec2 direction = directionAt(m_laser.angle);
        for (const double place : places)
            bundle.rays.push_back({m_laser.at, direction, wavelengthAtPlace(place)});
        Limits limits = m_limits;
        limits.maxSegments -= m_segments;
        withScratchTrace(m_geometry, m_detail.pixel, [&](auto& traced) {
            trace(m_geometry, bundle, limits, traced);
            m_segments += traced.size();
            sortIntoBranches(traced, places);
        });
        m_places.insert(m_places.end(), places.begin(), places.end());
        rankSamples();
    }

    template <class Real>
    void sortIntoBranches(const BasicTrace<Real>& traced, const std::vector<double>& places) {
        std::vector<std::size_t> sizesBefore;
        sizesBefore.reserve(m_branches.size());
        for (const Branch& branch : m_branches)
            sizesBefore.push_back(branch.size());

        // A history packs a segment's branch with how it ended; with a birth it names a branch.
        std::vector<std::uint64_t> histories;
        histories.reserve(traced.size());
        std::uint64_t lastKey = ~std::uint64_t{0};
        std::uint64_t branch = 0;
        for (const Segment segment : traced) {
            const std::uint64_t key = (segment.parent == noParent ? 0 : histories[segment.parent]) |
                                      static_cast<std::uint64_t>(segment.birth);
            if (std::exchange(lastKey, key) != key) {
                branch = m_branchOf.try_emplace(key, m_branches.size()).first->second;
                m_branches.resize(m_branchOf.size());
            }
            histories.push_back(branch << 32U |
                                static_cast<std::uint64_t>(segment.surface + 1) << 8U |
                                static_cast<std::uint64_t>(segment.ending) << 4U);
            Flight flight = flightOf(segment);
            flight.blur = m_blur;
            m_branches[branch].push_back({{places[segment.ray],
                                           {segment.from, segment.to()},
                                           segment.power * m_laser.power,
                                           flight},
                                          segment.direction,
                                          static_cast<int>(m_places.size()) + segment.ray,
                                          segment.surface});
        }
        const auto placeOf = [](const Strand& strand) { return strand.rib.place; };
        sizesBefore.resize(m_branches.size());
        for (std::size_t i = 0; Branch & strands : m_branches) {
            const auto added = strands.begin() + static_cast<std::ptrdiff_t>(sizesBefore[i++]);
            // The right halves of rays that divided at a corner come after all the others.
            if (!std::ranges::is_sorted(added, strands.end(), {}, placeOf))
                std::ranges::stable_sort(added, strands.end(), {}, placeOf);
            std::ranges::inplace_merge(strands, added, {}, placeOf);
        }
    }

    void rankSamples() {
        m_byRank.resize(m_places.size());
        std::iota(m_byRank.begin(), m_byRank.end(), 0);
        std::ranges::sort(m_byRank, {}, [&](int sample) { return m_places[sample]; });
        m_rankOf.resize(m_places.size());
        for (int rank = 0; const int sample : m_byRank)
            m_rankOf[sample] = rank++;
    }

    [[nodiscard]] bool areNeighbours(const Strand& a, const Strand& b) const {
        return m_rankOf[b.sample] == m_rankOf[a.sample] + 1;
    }

    [[nodiscard]] double placeAtRank(int rank) const {
        return m_places[m_byRank[std::clamp(rank, 0, static_cast<int>(m_byRank.size()) - 1)]];
    }

    [[nodiscard]] double halfwayToNext(const Strand& strand, int step) const {
        return mix(strand.rib.place, placeAtRank(m_rankOf[strand.sample] + step), 0.5);
    }

    /// Whether the light between two strands is bright enough for an error in it to show.
    [[nodiscard]] bool isVisible(const Strand& a, const Strand& b) const {
        const double width = std::abs(cross(a.direction, b.rib.path.from - a.rib.path.from));
        return (b.rib.place - a.rib.place) * a.rib.power >
               m_detail.faintest * (width + m_detail.pixel);
    }

    /// A strand with no neighbour on its branch fell under the power cut-off, which is no split.
    [[nodiscard]] bool partWays(const Strand& a, const Strand& b) const {
        if (!a.endsLike(b) || std::abs(cross(a.direction, b.direction)) > widestTurn)
            return true;
        return a.rib.path != b.rib.path && std::ranges::any_of(m_landmarks, [&](Vec2 point) {
                   return liesBetween(point, a, b);
               });
    }

    /// New places inside the gaps where the most light is unaccounted for.
    [[nodiscard]] std::vector<double> placesToRefine(std::size_t mostGaps) const {
        std::vector<double> doubt(m_places.size());
        for (const Branch& branch : m_branches) {
            for (std::size_t i = 1; i < branch.size(); ++i) {
                const Strand& a = branch[i - 1];
                const Strand& b = branch[i];
                if (areNeighbours(a, b) && isVisible(a, b) && partWays(a, b))
                    doubt[m_rankOf[a.sample]] +=
                        (b.rib.place - a.rib.place) * (a.rib.power + b.rib.power);
            }
        }
        std::vector<int> gaps;
        for (int rank = 0; rank < std::ssize(doubt); ++rank)
            if (doubt[rank] > 0)
                gaps.push_back(rank);
        std::ranges::stable_sort(gaps, std::greater{}, [&](int rank) { return doubt[rank]; });
        gaps.resize(std::min(gaps.size(), mostGaps));
        std::ranges::sort(gaps);

        std::vector<double> places;
        for (const int rank : gaps)
            for (int part = 1; part < partsPerRefinement; ++part)
                places.push_back(mix(placeAtRank(rank), placeAtRank(rank + 1),
                                     static_cast<double>(part) / partsPerRefinement));
        return places;
    }

    const Geometry& m_geometry;
    const Laser& m_laser;
    const Limits& m_limits;
    const SheetDetail& m_detail;
    double m_blur;
    std::vector<Vec2> m_landmarks;
    std::vector<double> m_places;
    std::vector<int> m_byRank;
    std::vector<int> m_rankOf;
    std::vector<Branch> m_branches;
    std::unordered_map<std::uint64_t, std::uint64_t> m_branchOf;
    std::size_t m_segments = 0;
};

} // namespace

void addFans(const Geometry& geometry, const Laser& laser, const Limits& limits,
             const SheetDetail& detail, Strokes& out) {
    if (laser.wavelength) {
        addLines(geometry, laser, limits, out, detail.pixel);
        return;
    }
    // A wide beam is several thin ones side by side, each blurred to meet its neighbours.
    constexpr double mostStrips = 24;
    const int strips = static_cast<int>(
        std::clamp(std::ceil(2 * laser.waist / (2 * detail.pixel)), 1.0, mostStrips));
    const double stripWidth = 2 * laser.waist / strips;
    Limits stripLimits = limits;
    stripLimits.maxSegments /= strips;
    for (int strip = 0; strip < strips; ++strip) {
        Laser thin = laser;
        thin.at = laser.at +
                  leftOf(directionAt(laser.angle)) * ((strip + 0.5) * stripWidth - laser.waist);
        thin.power = laser.power / strips;
        Fan fan(geometry, thin, stripLimits, detail, stripWidth / 2);
        fan.sample();
        fan.fill(out);
    }
}

void addFans(const Geometry& geometry, const Lamp& lamp, const Limits& limits,
             const SheetDetail& detail, Strokes& out) {
    if (lamp.wavelength) {
        addLines(geometry, lamp, limits, out, detail.pixel);
        return;
    }
    Lamp pencils = lamp;
    pencils.colours = 1;
    const Bundle bundle = raysOf(pencils);
    Limits each = limits;
    each.maxSegments /= bundle.rays.size();
    for (const Ray& ray : bundle.rays)
        addFans(geometry,
                Laser{.at = ray.origin,
                      .angle = angleOf(ray.direction),
                      .power = bundle.rayPower * ray.weight,
                      .rays = lamp.colours,
                      .polarisation = lamp.polarisation},
                each, detail, out);
}

} // namespace fanlight::optics
