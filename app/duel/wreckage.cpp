#include "app/duel/wreckage.h"

#include "optics/dwell.h"
#include "optics/random.h"

namespace fanlight::duel {

using namespace optics;

Polygon Shard::placed() const {
    Polygon result = outline;
    const Vec2 turn = directionAt(angle);
    for (Vec2& point : result.points)
        point = position + rotated(point, turn);
    return result;
}

std::vector<Shard> shatter(const Ship& ship, int seat, std::uint64_t seed) {
    constexpr int pieces = 9;
    Random random(seed + static_cast<std::uint64_t>(seat));
    const Vec2 drift = directionAt(ship.heading) * (ship.speed * tick * 1000 / turnMilliseconds);
    std::vector<Shard> shards;
    for (int i = 0; i < pieces; ++i) {
        Shard shard{.seat = seat, .position = ship.position};
        const double size = random.between(0.014, 0.034);
        for (int corner = 0; corner < 3; ++corner) {
            const Vec2 spoke = directionAt(2.1 * corner + random.between(-0.5, 0.5));
            shard.outline.points.push_back(spoke * (size * random.between(0.6, 1)));
        }
        const Vec2 thrown = directionAt(2 * pi * (i + random.between(0, 1)) / pieces);
        shard.velocity = drift + thrown * random.between(0.1, 0.5);
        shard.spin = random.between(-9, 9);
        shards.push_back(std::move(shard));
    }
    return shards;
}

void tumble(Shard& shard, double seconds, std::span<const Crystal> crystals, const Box& walls) {
    constexpr double drag = 1.8;
    constexpr double clearance = 0.02;
    const Vec2 next = shard.position + shard.velocity * seconds;
    if (touches(crystals, walls, next, 0))
        shard.velocity = shard.velocity * -0.5;
    else
        shard.position = next;
    shard.position = walls.grown(-clearance).clamp(shard.position);
    shard.angle += shard.spin * seconds;
    const double kept = std::max(0.0, 1 - drag * seconds);
    const bool settled = length(shard.velocity) < 0.004;
    shard.velocity = shard.velocity * (settled ? 0 : kept);
    shard.spin *= settled ? 0 : kept;
}

} // namespace fanlight::duel
