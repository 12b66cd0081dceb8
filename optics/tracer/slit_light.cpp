#include "optics/tracer/slit_light.h"

#include "optics/tracer/generation.h"

#include <map>
#include <set>

namespace fanlight::optics {
namespace {

struct Arrival {
    std::size_t index = 0;
    Segment ray;
    Stokes polarisation;
    int cameFrom = noBody;
    double place = 0;
    Opening footprint; ///< The stretch of the plate that it stands for.
    double gain = 1;
};

double overlapOf(const Opening& a, const Opening& b) {
    return std::max(0.0, std::min(a.to, b.to) - std::max(a.from, b.from));
}

class WaveReader {
public:
    WaveReader(const Geometry& geometry, const FinishRule& rule, const RayGrid& grid,
               std::vector<Arrival> arrivals)
        : m_geometry(geometry), m_rule(rule), m_slits(std::get<SlitPattern>(rule.finish)),
          m_grid(grid), m_arrivals(std::move(arrivals)),
          m_centre(mix(rule.line.from, rule.line.to, 0.5)) {}

    SlitWave read() {
        std::ranges::stable_sort(m_arrivals, {}, &Arrival::place);
        if (m_grid.kind == RayGrid::Kind::Laser)
            spreadOverLaser();
        else
            spreadOverLamp();
        SlitWave wave{litOpenings()};
        wave.lightsAll = wave.openings == openingsOf(m_slits);
        std::map<std::array<double, 5>, std::size_t> beams;
        for (const Arrival& it : m_arrivals) {
            const double through =
                it.ray.arriving * std::min(1.0, it.gain * shareThrough(it.footprint, wave));
            if (!(through > 0))
                continue;
            const Vec2 way = wayTo(m_centre, it.ray);
            std::array key{way.x, way.y, it.polarisation.q, it.polarisation.u, it.polarisation.v};
            for (double& value : key)
                value = std::round(1e7 * value);
            const auto [found, isNew] = beams.try_emplace(key, wave.beams.size());
            if (isNew)
                wave.beams.push_back({static_cast<std::size_t>(&it - m_arrivals.data()), way,
                                      spreads(it.ray) ? 1 / distance(it.ray.from, m_centre) : 0});
            SlitWave::Beam& beam = wave.beams[found->second];
            beam.share += through / m_arrivals[beam.ray].ray.arriving;
        }
        for (SlitWave::Beam& beam : wave.beams)
            beam.ray = m_arrivals[beam.ray].index;
        return wave;
    }

private:
    [[nodiscard]] bool spreads(const Segment& ray) const {
        return m_grid.directions > 1 && ray.depth == 0;
    }
    /// One point's rays all light the slits as the one wave from it does.
    [[nodiscard]] Vec2 wayTo(Vec2 point, const Segment& ray) const {
        return spreads(ray) ? unit(point - ray.from) : ray.direction;
    }
    [[nodiscard]] double tiltOf(const Segment& ray) const {
        return dot(leftOf(ray.direction), m_rule.along);
    }

    /// A laser's rays are unevenly spaced, so each stands for all of its width that arrives. One
    /// with no width is taken to light exactly the slits.
    void spreadOverLaser() {
        const double waist = m_grid.placeStep * m_grid.places / 2;
        const Opening arriving{m_arrivals.front().place, m_arrivals.back().place};
        std::set<int> rays;
        for (const Arrival& it : m_arrivals)
            rays.insert(it.ray.ray);
        for (Arrival& it : m_arrivals) {
            const int rank = m_grid.isLines ? it.ray.ray / m_grid.colours : it.ray.ray;
            const double middle = it.place - waistOffset(rank, waist) / tiltOf(it.ray);
            const double step = m_grid.placeStep / std::abs(tiltOf(it.ray));
            const double half = step * m_grid.places / 2;
            it.footprint = {middle - half, middle + half};
            if (m_grid.isLines && arriving.from > it.footprint.from + 4 * step)
                it.footprint.from = arriving.from - 2 * step;
            if (m_grid.isLines && arriving.to < it.footprint.to - 4 * step)
                it.footprint.to = arriving.to + 2 * step;
            // However many of them have been stopped, the rest are as dense as they were.
            if (m_grid.isLines && step > 0)
                it.gain = it.footprint.width() / (step * static_cast<double>(rays.size()));
            giveWidth(it);
        }
    }

    void spreadOverLamp() {
        for (Arrival& it : m_arrivals) {
            const Segment& ray = it.ray;
            const double fan =
                m_grid.directions > 1 ? m_grid.directionStep * (ray.travelled + ray.length) : 0;
            const double half = (m_grid.placeStep + fan) / 2 / std::abs(tiltOf(ray));
            it.footprint = {it.place - half, it.place + half};
            giveWidth(it);
        }
        // A ray that was stopped on its way may have stood for light that is not.
        const Arrival& low = m_arrivals.front();
        const Arrival& high = m_arrivals.back();
        const double step = low.footprint.width();
        if (hasNeighbour(low.ray, -1))
            m_beyond.push_back({low.footprint.from - step, low.footprint.from});
        if (hasNeighbour(high.ray, 1))
            m_beyond.push_back({high.footprint.to, high.footprint.to + step});
    }

    void giveWidth(Arrival& it) const {
        const double reach = m_slits.extent() / 2;
        if (it.footprint.width() <= 2e-6 * reach && std::abs(it.place) <= reach)
            it.footprint = {-reach, reach};
    }

    /// Whether the source sent another ray beside this one, toward this end of the plate.
    [[nodiscard]] bool hasNeighbour(const Segment& ray, int side) const {
        const bool fans = m_grid.directions > 1;
        const int pencil = ray.ray / m_grid.colours;
        const int next =
            (fans ? pencil / m_grid.places : pencil) + (tiltOf(ray) > 0 ? side : -side);
        return ray.depth == 0 && next >= 0 && next < (fans ? m_grid.directions : m_grid.places);
    }

    [[nodiscard]] double shareThrough(const Opening& footprint, const SlitWave& wave) const {
        const double width = footprint.width();
        if (!(width > 0) || wave.openings.empty())
            return 0;
        Opening reach = footprint;
        for (const Opening& more : m_beyond)
            if (more.from == footprint.to || more.to == footprint.from)
                reach = {std::min(reach.from, more.from), std::max(reach.to, more.to)};
        // A footprint is known too roughly to say which slit it falls on, unless it must be.
        if (wave.lightsAll) {
            const double half = m_slits.extent() / 2;
            return std::min(1.0, overlapOf(reach, {-half, half}) / width) * m_slits.count *
                   m_slits.slitWidth / m_slits.extent();
        }
        double open = 0;
        for (const Opening& opening : wave.openings)
            open += overlapOf(reach, opening);
        return std::min(1.0, open / width);
    }

    [[nodiscard]] std::vector<Opening> litOpenings() const {
        Opening lit = m_arrivals.front().footprint;
        const auto include = [&](const Opening& it) {
            lit = {std::min(lit.from, it.from), std::max(lit.to, it.to)};
        };
        for (const Arrival& it : m_arrivals)
            include(it.footprint);
        std::ranges::for_each(m_beyond, include);

        std::vector<Opening> openings;
        for (const Opening& slit : openingsOf(m_slits)) {
            const double part = overlapOf(slit, lit);
            if (part > (1 - 1e-6) * slit.width())
                openings.push_back(slit);
            else if (part > 1e-6 * slit.width())
                openings.push_back({std::max(slit.from, lit.from), std::min(slit.to, lit.to)});
        }
        openings = unshaded(openings, -1);
        // What covers every slit from behind is a screen, and the light must reach it.
        std::vector<Opening> uncovered = unshaded(openings, 1);
        return uncovered.empty() ? openings : uncovered;
    }

    /// `side` is −1 for shadows from before the plate, and 1 for covers close behind it.
    [[nodiscard]] std::vector<Opening> unshaded(const std::vector<Opening>& openings,
                                                int side) const {
        const int samples = std::clamp(64 / m_slits.count, 2, 16);
        std::vector<Opening> clear;
        for (const Opening& opening : openings) {
            const auto placeAt = [&](int i) {
                return mix(opening.from, opening.to, std::clamp(1.0 * i / samples, 1e-3, 1 - 1e-3));
            };
            bool wasShaded = isShaded(placeAt(0), side);
            if (!wasShaded)
                clear.push_back(opening);
            for (int i = 1; i <= samples; ++i) {
                if (isShaded(placeAt(i), side) == wasShaded)
                    continue;
                Opening edge{placeAt(i - 1), placeAt(i)};
                for (int halving = 0; halving < 10; ++halving)
                    (isShaded(edge.middle(), side) == wasShaded ? edge.from : edge.to) =
                        edge.middle();
                if (std::exchange(wasShaded, !wasShaded))
                    clear.push_back({edge.middle(), opening.to});
                else
                    clear.back().to = edge.middle();
            }
        }
        return clear;
    }

    [[nodiscard]] bool isShaded(double place, int side) const {
        const auto above = std::ranges::lower_bound(m_arrivals, place, {}, &Arrival::place);
        const Arrival& nearest = above != m_arrivals.end() ? *above : m_arrivals.back();
        const Segment& ray = nearest.ray;
        const Vec2 point = m_centre + m_rule.along * place;
        // Further behind than this, the light of neighbouring slits has mingled.
        const double near = m_slits.slitWidth *
                            (m_slits.count > 1 ? m_slits.spacing : m_slits.slitWidth) *
                            m_geometry.nanometresPerUnit() / ray.wavelength / 2;
        const Landing landing =
            firstLanding(m_geometry, {point, wayTo(point, ray) * side, ray.medium, ray.surface},
                         side > 0 ? near : 0.999 * ray.length, false);
        if (landing.surface == noSurface ||
            (side < 0 && m_geometry.bodyOf(landing.surface) == nearest.cameFrom))
            return false;
        if (landing.surface >= std::ssize(m_geometry.faces()))
            return true;
        const Face& face = m_geometry.faces()[landing.surface];
        return face.body != noBody && face.surface >= Surface::Mirror;
    }

    const Geometry& m_geometry;
    const FinishRule& m_rule;
    const SlitPattern& m_slits;
    const RayGrid& m_grid;
    std::vector<Arrival> m_arrivals;
    Vec2 m_centre;
    std::vector<Opening> m_beyond; ///< What the outermost rays also stand for.
};

} // namespace

double SlitWave::middle() const {
    double moment = 0;
    double open = 0;
    for (const Opening& it : openings) {
        moment += it.width() * it.middle();
        open += it.width();
    }
    return lightsAll ? 0 : moment / open;
}

template <class Real>
std::vector<SlitWave> wavesOnSlits(const Geometry& geometry, const FinishRule& slits,
                                   const BasicTrace<Real>& traced,
                                   std::span<const std::size_t> arrivals) {
    std::map<std::tuple<int, double, int, bool>, std::vector<Arrival>> groups;
    for (std::size_t index = 0; index < arrivals.size(); ++index) {
        const Segment ray = traced[arrivals[index]];
        const RayGrid& grid = traced.gridOf(ray.bundle);
        const int point = grid.directions > 1 ? ray.ray / grid.colours % grid.places : 0;
        groups[{ray.bundle, ray.wavelength, point, cross(ray.direction, slits.along) > 0}]
            .push_back(
                {index, ray,
                 geometry.tracksPolarisation() ? traced.polarisationOf(arrivals[index]) : Stokes{},
                 ray.parent == noParent ? noBody : geometry.bodyOf(traced[ray.parent].surface),
                 dot(ray.to() - mix(slits.line.from, slits.line.to, 0.5), slits.along)});
    }
    std::vector<SlitWave> waves;
    waves.reserve(groups.size());
    for (auto& [key, group] : groups)
        waves.push_back(
            WaveReader(geometry, slits, traced.gridOf(std::get<0>(key)), std::move(group)).read());
    return waves;
}

template std::vector<SlitWave> wavesOnSlits(const Geometry&, const FinishRule&, const Trace&,
                                            std::span<const std::size_t>);
template std::vector<SlitWave> wavesOnSlits(const Geometry&, const FinishRule&, const DisplayTrace&,
                                            std::span<const std::size_t>);

} // namespace fanlight::optics
