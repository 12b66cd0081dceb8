#include "optics/fringes.h"

#include "optics/tracer/generation.h"
#include "optics/tracer/slit_light.h"
#include "optics/tracer/strata.h"

namespace fanlight::optics {
namespace {

/// Light of one colour that has met a diffracting part alike.
struct Glowing {
    double power = 0;
    Rgb colour;

    void add(double more, Rgb its) {
        power += more;
        colour = colour + its * more;
    }
};

class FringeMaker {
public:
    FringeMaker(const Detector& detector, const Geometry& geometry, const Trace& traced,
                Detection& found)
        : m_detector(detector), m_geometry(geometry), m_traced(traced), m_found(found),
          m_width(distance(detector.line.from, detector.line.to)),
          m_along(unit(detector.line.to - detector.line.from)) {}

    void replaceSlits(int body, const FinishRule& rule, std::vector<Crossing>& crossings) {
        std::erase_if(crossings, [&](const Crossing& it) {
            if (it.scatteredFrom == noParent || m_traced[it.segment].parent != it.scatteredFrom ||
                m_traced[it.segment].birth != Birth::Transmitted ||
                m_geometry.bodyOf(m_traced[it.scatteredFrom].surface) != body)
                return false;
            if (it.place >= 0 && it.place <= m_width)
                m_found.power -= it.power;
            return true;
        });
        std::vector<std::size_t> arrivals;
        for (std::size_t row = 0; const Segment ray : m_traced) {
            if (m_geometry.bodyOf(ray.surface) == body)
                arrivals.push_back(row);
            ++row;
        }
        const std::vector<SlitWave> waves = wavesOnSlits(m_geometry, rule, m_traced, arrivals);
        std::size_t lights = 0;
        for (const SlitWave& wave : waves)
            lights += wave.beams.size();
        const Strata strata(m_traced);
        for (const SlitWave& wave : waves) {
            for (const SlitWave::Beam& beam : wave.beams) {
                const Segment ray = m_traced[arrivals[beam.ray]];
                addFringesOf(rule, wave, beam, ray, strata.colourOf(ray), lights);
            }
        }
    }

    void replaceEdge(const FinishRule& rule, std::vector<Crossing>& crossings) {
        std::map<std::pair<int, int>, std::vector<Crossing*>> beams;
        for (Crossing& it : crossings)
            if (it.high > it.low && gapFrom(rule, it) >= 0)
                beams[{it.bundle, it.path}].push_back(&it);
        for (const auto& [key, beam] : beams)
            replaceShadow(rule, beam);
    }

private:
    void addFringesOf(const FinishRule& rule, const SlitWave& wave, const SlitWave::Beam& beam,
                      const Segment& ray, Rgb colour, std::size_t lights) {
        const Vec2 centre = mix(rule.line.from, rule.line.to, 0.5);
        const Vec2 from = centre + rule.along * wave.middle();
        const bool isForward = cross(m_along, from - m_detector.line.from) < 0;
        if (!isForward && m_detector.counting == Counting::Forward)
            return;
        const Vec2 onward = leftOf(rule.along) * (cross(beam.direction, rule.along) > 0 ? -1 : 1);
        const Face& face = m_geometry.faces()[ray.surface];
        const int medium = ray.medium == face.left ? face.right : face.left;
        const double index = m_geometry.indexIn(medium, ray.wavelength);
        const double bend = m_geometry.indexIn(ray.medium, ray.wavelength) / index;
        const Illumination light{lengthOf(ray) * bend, dot(beam.direction, rule.along) * bend,
                                 beam.curvature * bend};
        if (std::abs(light.sine) >= 1)
            return;
        Glowing glowing;
        glowing.add(ray.arriving * beam.share *
                        (!isForward && m_detector.counting == Counting::Net ? -1 : 1),
                    colour);

        const std::vector<bool>& isReached = binsInSightOf({from, onward, medium, ray.surface});
        const double absorption = m_geometry.absorptionIn(medium, ray.wavelength);
        const double extent = std::get<SlitPattern>(rule.finish).extent();
        const double nearest = std::max(distanceTo(m_detector.line, centre), extent);
        const auto own = [&](Vec2 it) { return Vec2{dot(it, onward), dot(it, rule.along)}; };
        deposit(0, m_width, light.wavelength * nearest / extent, lights, glowing,
                [&](double place) {
                    if (!isReached[binAt(place)])
                        return 0.0;
                    const Vec2 point = own(pointAt(place) - centre);
                    return std::abs(cross(flowBeyond(wave.openings, light, point), own(m_along))) *
                           (absorption > 0 ? transmittance(absorption, length(point)) : 1);
                });
    }

    /// Which bins light reaches from a point of a plate without meeting anything.
    const std::vector<bool>& binsInSightOf(const TiedRay& start) {
        if (start == m_sightFrom)
            return m_inSight;
        m_sightFrom = start;
        m_inSight.clear();
        const double slack = 40 * m_geometry.table<double>().cornerMargin;
        for (std::size_t bin = 0; bin < m_found.irradiance.size(); ++bin) {
            const double low = m_detector.binSize * static_cast<double>(bin);
            const Vec2 run =
                pointAt(mix(low, std::min(low + m_detector.binSize, m_width), 0.5)) - start.from;
            m_inSight.push_back(
                dot(run, start.direction) > slack && m_geometry.gradingsIn(start.medium).empty() &&
                firstLanding(m_geometry, {start.from, unit(run), start.medium, start.leftSurface},
                             length(run) * (1 - 1e-7) - slack, false)
                        .surface == noSurface);
        }
        return m_inSight;
    }

    /// How far beyond the tip a ray passes the blade's line. It is negative if it does not.
    [[nodiscard]] double gapFrom(const FinishRule& rule, const Crossing& crossing) const {
        const Segment ray = m_traced[crossing.segment];
        const double run =
            cross(rule.line.to - ray.from, rule.along) / cross(ray.direction, rule.along);
        if (!(run > 0 && run < crossing.travelled - ray.travelled))
            return -1;
        return dot(ray.from + ray.direction * run - rule.line.to, rule.along);
    }

    void replaceShadow(const FinishRule& rule, const std::vector<Crossing*>& beam) {
        const Crossing nearest =
            *std::ranges::min(beam, {}, [&](const Crossing* it) { return gapFrom(rule, *it); });
        const Segment ray = m_traced[nearest.segment];
        const bool spreads = m_traced.gridOf(ray.bundle).directions > 1 && ray.depth == 0;
        const Vec2 tip = rule.line.to;
        const Vec2 way = spreads ? unit(tip - ray.from) : ray.direction;
        const double run = cross(m_detector.line.from - tip, m_along) / cross(way, m_along);
        const double shadow = dot(tip + way * run - m_detector.line.from, m_along);
        const double side = nearest.place > shadow ? 1 : -1;
        // A beam that does not reach the blade casts no shadow of it.
        if (!(run > 0) || std::abs(nearest.place - shadow) > 1.5 * (nearest.high - nearest.low))
            return;
        const auto fringeOf = [&](double length) {
            return std::sqrt(length * run * (spreads ? 1 + run / distance(ray.from, tip) : 1) / 2) /
                   nearest.cosine;
        };
        // Thirty fringes out they are under 2% deep, and the rays take over.
        const double reach =
            std::max(30 * fringeOf(lengthOf(ray)), 2 * (nearest.high - nearest.low));
        std::map<double, Glowing> lights;
        double low = nearest.low;
        double high = nearest.high;
        for (Crossing* it : beam) {
            if (std::abs(it->place - shadow) > reach)
                continue;
            lights[lengthOf(m_traced[it->segment])].add(it->power, it->colour);
            low = std::min(low, it->low);
            high = std::max(high, it->high);
            if (it->place >= 0 && it->place <= m_width)
                m_found.power -= it->power;
            it->power = 0;
        }
        for (const auto& [length, glowing] : lights) {
            const double fringe = fringeOf(length);
            deposit(side > 0 ? shadow - reach : low, side > 0 ? high : shadow + reach, fringe / 8,
                    lights.size(), glowing, [&](double place) {
                        return besideAnEdge(side * (place - shadow) / fringe) / (high - low);
                    });
        }
    }

    /// `profile` is the irradiance for a power of 1, and has no detail finer than `finest`.
    template <class Profile>
    void deposit(double from, double to, double finest, std::size_t lights, const Glowing& glowing,
                 const Profile& profile) {
        const double size = m_detector.binSize;
        // The work is bounded, however many colours and bins there are.
        const double most =
            std::max(1.0, 4e5 / static_cast<double>(lights * m_found.irradiance.size()));
        const int samples = static_cast<int>(std::min(std::ceil(8 * size / finest), most));
        for (auto bin = binAt(from); bin <= binAt(to); ++bin) {
            const double low = std::max(from, size * static_cast<double>(bin));
            const double high = std::min({to, size * static_cast<double>(bin + 1), m_width});
            double share = 0;
            for (int i = 0; i < samples && high > low; ++i)
                share += profile(mix(low, high, (i + 0.5) / samples)) * (high - low) / samples;
            m_found.power += glowing.power * share;
            m_found.irradiance[bin] += glowing.power * share / size;
            m_found.colours[bin] = m_found.colours[bin] + glowing.colour * (share / size);
        }
    }

    [[nodiscard]] std::ptrdiff_t binAt(double place) const {
        return static_cast<std::ptrdiff_t>(std::clamp(
            place / m_detector.binSize, 0.0, static_cast<double>(m_found.irradiance.size() - 1)));
    }
    [[nodiscard]] Vec2 pointAt(double place) const {
        return m_detector.line.from + m_along * place;
    }
    /// The wavelength where the ray is, in scene units.
    [[nodiscard]] double lengthOf(const Segment& ray) const {
        return ray.wavelength / m_geometry.nanometresPerUnit() /
               m_geometry.indexIn(ray.medium, ray.wavelength);
    }

    const Detector& m_detector;
    const Geometry& m_geometry;
    const Trace& m_traced;
    Detection& m_found;
    double m_width;
    Vec2 m_along;
    TiedRay m_sightFrom;
    std::vector<bool> m_inSight;
};

} // namespace

void addFringes(const Detector& detector, const Geometry& geometry, const Trace& traced,
                std::vector<Crossing>& crossings, Detection& found) {
    FringeMaker maker(detector, geometry, traced, found);
    for (const auto& [body, rule] : geometry.finishes()) {
        if (std::holds_alternative<SlitPattern>(rule.finish))
            maker.replaceSlits(body, rule, crossings);
        else if (std::holds_alternative<KnifeEdge>(rule.finish))
            maker.replaceEdge(rule, crossings);
    }
}

} // namespace fanlight::optics
