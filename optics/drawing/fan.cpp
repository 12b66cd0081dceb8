#include "optics/drawing/fan.h"

#include "optics/tracer/landmarks.h"

#include <array>
#include <utility>

namespace fanlight::optics {
namespace {

constexpr int refinementRounds = 6;
/// Wider than about 3°, a wedge is no longer lit evenly. This happens near the critical angle.
constexpr double widestTurn = 0.05;
/// A gap this narrow in the band is refined further only where it is wider than a pixel.
constexpr double fineGap = 1.0 / 1500;
constexpr int none = -1;

/// One traced wavelength. The samples form a list in order of place.
struct Sample {
    double place = 0;
    int previous = none;
    int next = none;
    int firstSegment = none;
    double doubt = 0; ///< How much light is unaccounted for between this sample and the next.
    double power = 0; ///< The beam's, if its whole band were as bright as this wavelength.
};

/// How a traced segment is related to the others. Its neighbours are the segments of the previous
/// and the next sample that have met the same faces with the same events, and that end as it does.
struct Links {
    int sample = 0;
    int end = 0; ///< The surface and the event that end it, as one number.
    int previous = none;
    int next = none;
    std::array<int, 2> children{none, none}; ///< The reflected one, then the transmitted one.
    int otherHalf = none;                    ///< A ray that meets a corner divides in two.
    bool smoothToNext = false;
    bool redundant = false; ///< It was traced inside a gap that was already smooth.
    bool isFilled = false;
};

/// The arcs of one smooth stretch of a fitted curve count as one surface.
int smoothSurfaceOf(const Geometry& geometry, int surface) {
    constexpr int runsInABody = 8192;
    const auto sides = geometry.fittedSidesOf(surface);
    return sides.empty() ? surface
                         : -(sides.front().body + 1) * runsInABody - sides.front().fit.run;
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

/// Traces one thin white beam, refines it where neighbours part ways, and fills it with wedges.
/// The segments stay in the tracer's own columns, and each pair of neighbours is compared once.
template <class Real>
class Fan {
public:
    Fan(const Geometry& geometry, const Laser& laser, const Limits& limits,
        const SheetDetail& detail, BasicTrace<Real>& traced, std::vector<Links>& links)
        : m_geometry(geometry), m_laser(laser), m_limits(limits), m_detail(detail),
          m_landmarks(landmarksOf(geometry)), m_traced(traced), m_links(links) {
        m_links.clear();
    }

    void sample() {
        const int count = std::max(2, m_laser.rays);
        std::vector<double> places(count);
        for (int k = 0; k < count; ++k)
            places[k] = static_cast<double>(k) / (count - 1);
        addBandEdges(m_geometry, places);
        m_samples.push_back({places.front()});
        for (int k = 1; k < std::ssize(places); ++k)
            insertAfter(k - 1, places[k]);
        traceFrom(0);
        while (m_roundsLeft > 0) {
            --m_roundsLeft;
            const int first = static_cast<int>(m_samples.size());
            // Each round's gaps hold less light than the last one's, so fewer of them matter.
            splitWorstGaps((24 + count / 4) * (m_roundsLeft + 3) / (refinementRounds + 2));
            traceFrom(first);
        }
    }

    void fill(double blur, Strokes& out) {
        thread_local std::vector<Rib> buffer;
        std::vector<Rib>& ribs = buffer;
        for (int first = 0; first < std::ssize(m_links); ++first) {
            if (m_links[first].isFilled || areNeighbours(m_links[first].previous, first))
                continue;
            ribs.clear();
            addRib(first, blur, ribs);
            int last = first;
            for (; areNeighbours(last, m_links[last].next); last = m_links[last].next) {
                m_links[last].isFilled = true;
                if (last != first && !m_links[last].redundant)
                    addRib(last, blur, ribs);
            }
            if (last != first)
                addRib(last, blur, ribs);
            addSheet(ribs, halfway(sampleOf(first), sampleOf(first).previous),
                     halfway(sampleOf(last), sampleOf(last).next), m_detail, out);
        }
    }

private:
    using Trace = BasicTrace<Real>;

    /// In a flattened caller, this reads only the columns that are used. Birth and depth are not
    /// set.
    [[nodiscard]] Segment at(int segment) const {
        return *typename Trace::Iterator(m_traced, segment);
    }
    [[nodiscard]] const Sample& sampleOf(int segment) const {
        return m_samples[m_links[segment].sample];
    }
    [[gnu::flatten]] void addRib(int segment, double blur, std::vector<Rib>& ribs) const {
        const Segment ray = at(segment);
        const Sample& sample = sampleOf(segment);
        // It is written in place, since copying one would wait for each of its fields.
        Rib& rib = ribs.emplace_back();
        rib.place = sample.place;
        rib.path = {ray.from, ray.to()};
        rib.power = ray.power * sample.power;
        rib.flight.surviving = ray.power > 0 ? ray.arriving / ray.power : 1;
        rib.flight.travelled = ray.travelled;
        rib.flight.blur = blur;
        rib.flight.inGlass = ray.medium >= 0;
        rib.flight.ending = ray.ending;
    }
    [[nodiscard]] double halfway(const Sample& sample, int other) const {
        return other == none ? sample.place : mix(sample.place, m_samples[other].place, 0.5);
    }
    /// A link lapses when a later sample comes between its two segments.
    [[nodiscard]] bool areNeighbours(int a, int b) const {
        return a != none && b != none && sampleOf(a).next == m_links[b].sample;
    }

    int insertAfter(int previous, double place) {
        const int added = static_cast<int>(m_samples.size());
        const int next = std::exchange(m_samples[previous].next, added);
        if (next != none)
            m_samples[next].previous = added;
        m_samples.push_back({place, previous, next});
        return added;
    }

    /// Halves the gaps where the most light is unaccounted for.
    void splitWorstGaps(std::size_t most) {
        std::vector<int> gaps;
        for (int sample = 0; sample != none; sample = m_samples[sample].next)
            if (m_samples[sample].doubt > 0)
                gaps.push_back(sample);
        if (gaps.size() > most) {
            std::ranges::nth_element(
                gaps, gaps.begin() + static_cast<std::ptrdiff_t>(most), {},
                [&](int gap) { return std::pair(-m_samples[gap].doubt, gap); });
            gaps.resize(most);
        }
        std::ranges::sort(gaps, {}, [&](int gap) { return m_samples[gap].place; });
        for (const int sample : gaps) {
            m_samples[sample].doubt = 0;
            insertAfter(sample, halfway(m_samples[sample], m_samples[sample].next));
        }
    }

    /// Traces the samples from `firstSample` on, and links their segments to the others.
    void traceFrom(int firstSample) {
        Bundle bundle{.pShare = pShareOf(m_laser.polarisation), .housing = m_laser.housing};
        const Vec2 direction = directionAt(m_laser.angle);
        bundle.rays.reserve(m_samples.size() - firstSample);
        bundle.grid.colours = static_cast<int>(m_samples.size());
        for (Sample& sample : std::span(m_samples).subspan(firstSample)) {
            const double wavelength = wavelengthAtPlace(sample.place);
            bundle.rays.push_back({m_laser.at, direction, wavelength});
            sample.power =
                m_laser.power * (m_laser.spectrum.isFlat() ? 1 : m_laser.spectrum.at(wavelength));
        }
        trace(m_geometry, bundle, m_limits, m_traced);
        m_links.resize(m_traced.size());
        linkNewSegments(firstSample);
    }

    [[gnu::flatten]] void linkNewSegments(int firstSample) {
        const bool hasFittedSides = m_geometry.hasFittedSides();
        auto next = m_lastLinked;
        // It waits on the last segment, since it cannot step into a run that is yet to be traced.
        if (m_linked > 0 && m_linked < std::ssize(m_links))
            ++next;
        for (int segment = m_linked; segment < std::ssize(m_links); ++segment) {
            const Segment ray = *next;
            if (segment + 1 < std::ssize(m_links))
                ++next;
            const int parent = ray.parent;
            const int child = 2 * ray.order + (ray.birth == Birth::Transmitted ? 1 : 0);
            Links& own = m_links[segment];
            own.sample = firstSample + ray.ray;
            own.end =
                8 * (hasFittedSides ? smoothSurfaceOf(m_geometry, ray.surface) : ray.surface) +
                static_cast<int>(ray.ending);
            if (parent != noParent && (child == 0 || child == 1))
                link(segment, parent, m_links[parent],
                     [&](int owner) -> int& { return m_links[owner].children[child]; });
            else if (parent == noParent)
                link(segment, own.sample, m_samples[own.sample],
                     [&](int owner) -> int& { return m_samples[owner].firstSegment; });
            else
                link(segment, parent, m_links[parent],
                     [&](int owner) -> int& { return slotForOrder(owner, child); });
        }
        m_lastLinked = next;
        m_linked = static_cast<int>(m_links.size());
    }

    [[gnu::noinline]] int& slotForOrder(int parent, int child) {
        return m_orders.try_emplace({parent, child}, none).first->second;
    }

    /// A segment's neighbours are the matching children of its parent's neighbours.
    /// For one that is emitted, its sample stands for the parent.
    template <class Parent, class SlotOf>
    void link(int segment, int parent, const Parent& parents, const SlotOf& slotOf) {
        Links& own = m_links[segment];
        const auto matchIn = [&](int owner) {
            const int found = owner == none ? none : slotOf(owner);
            const bool takesOtherHalf = found != none && m_links[found].otherHalf != none &&
                                        (own.otherHalf != none || m_links[found].end != own.end);
            return takesOtherHalf ? m_links[found].otherHalf : found;
        };
        int& slot = slotOf(parent);
        if (slot == none)
            slot = segment;
        else
            m_links[own.otherHalf = slot].otherHalf = segment;
        if (const int a = matchIn(parents.previous); a != none) {
            own.redundant = own.smoothToNext = m_links[a].smoothToNext && m_links[a].end == own.end;
            join(a, segment);
        }
        if (const int b = matchIn(parents.next); b != none)
            join(segment, b);
    }

    void join(int a, int b) {
        Links& first = m_links[a];
        Links& second = m_links[b];
        const bool endAlike = first.end == second.end;
        if (m_roundsLeft > 0 && !(endAlike && first.smoothToNext))
            first.smoothToNext = compare(a, b, endAlike);
        // Both halves of a divided ray may reach for one neighbour, and only the first has it.
        const bool divided = first.otherHalf != none || second.otherHalf != none;
        if (endAlike &&
            !(divided && (areNeighbours(a, first.next) || areNeighbours(second.previous, b)))) {
            first.next = b;
            second.previous = a;
        }
    }

    /// Adds to the doubt of a gap whose two sides part ways, and returns whether it is smooth. A
    /// segment with no match beside it fell under the power cut-off, which is no parting.
    bool compare(int a, int b, bool endAlike) {
        const Segment rayA = at(a);
        const Segment rayB = at(b);
        const double span = sampleOf(b).place - sampleOf(a).place;
        const double powerA = rayA.power * m_laser.power;
        const double powerB = rayB.power * m_laser.power;
        const double width = std::abs(cross(rayA.direction, rayB.from - rayA.from));
        if (span * powerA <= m_detail.faintest * (width + m_detail.pixel))
            return endAlike;
        const double turn = std::abs(cross(rayA.direction, rayB.direction));
        const double widest = width + turn * rayA.length;
        if (endAlike && turn <= widestTurn && (widest < m_detail.pixel / 2 || !hidesBody(a, b)))
            return std::abs(powerA - powerB) < 0.05 * powerA;
        if (span > fineGap || widest > m_detail.pixel)
            m_samples[m_links[a].sample].doubt += span * (powerA + powerB);
        return false;
    }

    /// Neighbours are compared one after another, so the room around one ray serves for many.
    bool hidesBody(int a, int b) {
        const Segment rayA = at(a);
        const Segment rayB = at(b);
        const Line pathA{rayA.from, rayA.to()};
        const Line pathB{rayB.from, rayB.to()};
        const auto apart = [](Vec2 gap) { return std::abs(gap.x) + std::abs(gap.y); };
        const double step = std::max(apart(pathB.from - pathA.from), apart(pathB.to - pathA.to));
        if (std::exchange(m_roomAround, b) != a)
            m_room = 0;
        else if (m_room <= step)
            m_room = roomAround(rayA);
        m_room -= step;
        return m_room <= 0 && hidesLandmark(m_landmarks, pathA, pathB);
    }

    /// No landmark is nearer to the ray than this.
    [[nodiscard]] double roomAround(const Segment& ray) const {
        double room = std::numeric_limits<double>::infinity();
        for (const Vec2 landmark : m_landmarks) {
            const double along = dot(ray.direction, landmark - ray.from);
            room = std::min(room, std::max({std::abs(cross(ray.direction, landmark - ray.from)),
                                            -along, along - ray.length}));
        }
        return room;
    }

    const Geometry& m_geometry;
    const Laser& m_laser;
    const Limits& m_limits;
    const SheetDetail& m_detail;
    std::vector<Vec2> m_landmarks;
    int m_roomAround = none;
    double m_room = 0;
    std::vector<Sample> m_samples;
    int m_roundsLeft = refinementRounds;
    Trace& m_traced;
    typename Trace::Iterator m_lastLinked = m_traced.begin();
    int m_linked = 0;
    std::vector<Links>& m_links;                 ///< One for each traced segment.
    std::map<std::pair<int, int>, int> m_orders; ///< The children that Links has no room for.
};

} // namespace

void addFans(const Geometry& geometry, const Laser& laser, const Limits& limits,
             const SheetDetail& detail, Strokes& out) {
    if (!isContinuous(laser)) {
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
    thread_local std::vector<Links> links;
    for (int strip = 0; strip < strips; ++strip) {
        Laser thin = laser;
        thin.at = laser.at +
                  leftOf(directionAt(laser.angle)) * ((strip + 0.5) * stripWidth - laser.waist);
        thin.power = laser.power / strips;
        withScratchTrace(geometry, detail.pixel, [&](auto& traced) {
            Fan fan(geometry, thin, stripLimits, detail, traced, links);
            fan.sample();
            fan.fill(stripWidth / 2, out);
        });
    }
}

void addFans(const Geometry& geometry, const Lamp& lamp, const Limits& limits,
             const SheetDetail& detail, Strokes& out) {
    if (!isContinuous(lamp)) {
        addLines(geometry, lamp, limits, out, detail.pixel);
        return;
    }
    Lamp pencils = lamp;
    pencils.colours = 1;
    pencils.spectrum = {};
    const Bundle bundle = raysOf(pencils);
    Limits each = limits;
    each.maxSegments /= bundle.rays.size();
    for (const Ray& ray : bundle.rays)
        addFans(geometry,
                Laser{.at = ray.origin,
                      .angle = angleOf(ray.direction),
                      .power = bundle.rayPower * ray.weight,
                      .rays = lamp.colours,
                      .polarisation = lamp.polarisation,
                      .spectrum = lamp.spectrum},
                each, detail, out);
}

} // namespace fanlight::optics
