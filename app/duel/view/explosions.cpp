#include "app/duel/view/explosions.h"

#include "app/kit/painting/colours.h"
#include "optics/random.h"

namespace fanlight::duel {

using namespace kit;
using namespace optics;

namespace {

constexpr double blastSeconds = 2.2;
constexpr Rgb fire{1, 0.42, 0.12};

} // namespace

Rgb seatLight(int seat) {
    const UsingTheme stage(Theme::Dark);
    const QColor colour = seatColour(seat);
    return {decodeSrgb(colour.redF()), decodeSrgb(colour.greenF()), decodeSrgb(colour.blueF())};
}

void Explosions::explode(const Ship& ship, int seat, std::uint64_t seed) {
    m_blasts.push_back({ship.position, seat});
    std::ranges::move(shatter(ship, seat, seed), std::back_inserter(m_shards));
}

void Explosions::advance(double seconds, std::span<const Crystal> crystals, const Box& walls) {
    for (Blast& blast : m_blasts) {
        blast.age += seconds;
        blast.centre = walls.clamp(blast.centre);
    }
    for (Shard& shard : m_shards)
        tumble(shard, seconds, crystals, walls);
}

bool Explosions::isStill() const {
    return std::ranges::all_of(m_blasts,
                               [](const Blast& blast) { return blast.age >= blastSeconds; }) &&
           std::ranges::all_of(m_shards,
                               [](const Shard& shard) { return shard.velocity == Vec2{}; });
}

void Explosions::addTo(Picture& picture) const {
    for (const Blast& blast : m_blasts) {
        const double done = std::min(1.0, blast.age / blastSeconds);
        const double left = 1 - done;
        const double spread = 1 - left * left * left;
        const Circle smoke{blast.centre, 0.05 + 0.25 * spread};
        picture.glows.push_back({smoke, white * (0.012 * spread)});
        picture.sights.dust.push_back({smoke, white * 0.35});
        if (left == 0)
            continue;
        picture.glows.push_back({{blast.centre, 0.2 + 0.3 * spread},
                                 mix(fire, white, std::pow(left, 12)) * (45 * std::pow(left, 6)),
                                 45,
                                 0,
                                 0.12});
        picture.glows.push_back({{blast.centre, 0.04 + 0.62 * spread},
                                 seatLight(blast.seat) * (1.4 * std::pow(left, 5)),
                                 2,
                                 0.9});
        Random random(static_cast<std::uint64_t>(blast.seat));
        for (int spark = 0; spark < 36; ++spark) {
            const Vec2 way = directionAt(random.between(0, 2 * pi));
            const Vec2 tip = way * (random.between(0.12, 0.6) * spread);
            picture.sparks.push_back({{blast.centre + tip * (1 - 0.4 * left), blast.centre + tip},
                                      fire * (7 * std::pow(left, 4))});
        }
    }
    for (const Shard& shard : m_shards) {
        const Polygon outline = shard.placed();
        const Rgb colour =
            mix(seatLight(shard.seat), white, 0.3) * 0.2 + fire * (9 * length(shard.velocity));
        for (std::size_t i = 0; i < outline.points.size(); ++i)
            picture.sparks.push_back({outline.side(i), colour});
        picture.wreckage.push_back(outline);
    }
}

} // namespace fanlight::duel
