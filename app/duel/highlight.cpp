#include "app/duel/highlight.h"

#include "app/duel/recording.h"
#include "optics/dwell.h"
#include "optics/tracer/tracer.h"

#include <map>

namespace fanlight::duel {
namespace {

using namespace optics;

struct Rainbow {
    Line middle;
    double score = 0;
};

/// The best of the fans that leave a crystal whole: wide, long and bright.
Rainbow rainbowOf(const Geometry& geometry, Laser laser, Trace& traced) {
    laser.rays = 3;
    laser.jitter = false;
    trace(geometry, std::span(&laser, 1), {.maxDepth = 4, .minPower = 0.3}, traced);
    std::map<std::pair<int, int>, std::vector<Segment>> fans;
    for (const Segment segment : traced)
        if (segment.birth == Birth::Transmitted && segment.medium == air)
            fans[{segment.depth, traced[segment.parent].surface}].push_back(segment);
    Rainbow best;
    for (const auto& [exit, rays] : fans) {
        if (std::ssize(rays) != laser.rays)
            continue;
        const double spread = std::abs(cross(rays[0].direction, rays[2].direction));
        const double reach = std::min({rays[0].length, rays[1].length, rays[2].length, 2.4});
        if (const double score = std::min(spread, 0.4) * reach * rays[1].power; score > best.score)
            best = {{rays[1].from, rays[1].from + rays[1].direction * reach}, score};
    }
    return best;
}

} // namespace

Highlight bestRainbow(std::uint64_t seed) {
    constexpr int stride = 3;
    constexpr std::size_t moments = Highlight::substeps / stride + 1;
    const std::vector<Pilot> bots(maxPilots, {.bot = Bot::Rookie});
    Highlight best{.score = std::numeric_limits<double>::lowest()};
    Trace traced;
    for (Match match = startMatch(seed, maxPilots); !match.isOver();) {
        const Match before = match;
        const Orders orders = botOrders(match, bots);
        const TurnRecord record = playTurn(match, orders);
        Geometry geometry(buildScene(before, wallsAt(before.turn)));
        for (int seat = 0; seat < match.seats(); ++seat) {
            std::vector<Rainbow> rainbows;
            for (int step = 0; step <= substepsPerTurn; step += stride) {
                const Ship& ship = record.moments[step][seat];
                geometry.setDiscs(hullsOf(before, record.moments[step]));
                rainbows.push_back(record.orders[seat].fire && ship.alive()
                                       ? rainbowOf(geometry,
                                                   shownShipLaser(ship.position, ship.heading,
                                                                  hullBody(before, seat)),
                                                   traced)
                                       : Rainbow{});
            }
            for (std::size_t first = 0; first + moments <= rainbows.size(); ++first) {
                // A rainbow must last, so it is scored by its weakest moment.
                const auto window = std::span(rainbows).subspan(first, moments);
                if (const double score = std::ranges::min(window, {}, &Rainbow::score).score;
                    score > best.score)
                    best = {before, orders, static_cast<int>(first) * stride,
                            window[moments / 2].middle, score};
            }
        }
    }
    return best;
}

} // namespace fanlight::duel
