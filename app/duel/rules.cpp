#include "app/duel/rules.h"

#include "app/duel/obstacles.h"
#include "optics/random.h"

namespace fanlight::duel {

using namespace optics;

namespace {

/// Each has a twin across the middle of the arena, so that no seat is favoured.
std::vector<Crystal> hallOfMirrors(std::uint64_t seed) {
    Random random(seed);
    std::vector<Crystal> mirrors;
    for (const Vec2 offset : {Vec2{-0.25, 1.05}, Vec2{0.75, -0.15}, Vec2{2.4, 0.35}}) {
        const double angle = 15.0 * random.whole(0, 11);
        for (const double side : {1.0, -1.0})
            mirrors.push_back(mirrorAt(arenaBox.centre() + offset * side, angle, 0.62));
    }
    return mirrors;
}

/// Whether every ship can fly straight on for its first two turns, this far from everything.
bool hasRoomAhead(const Match& opening, double room) {
    return std::ranges::none_of(opening.ships, [&](const Ship& ship) {
        for (int step = 0; step <= 8; ++step)
            if (touches(opening.crystals, arenaBox,
                        ship.position + directionAt(ship.heading) * (0.1 * step), room))
                return true;
        return false;
    });
}

} // namespace

Match startMatch(std::uint64_t seed, int pilots, const Rules& rules) {
    Match match = startMatch(seed, pilots);
    if (rules.arena == Arena::Mirrors) {
        match.crystals = hallOfMirrors(seed);
    } else if (rules.arena != Arena::Crystals) {
        // The outermost two crystals stay, and the middle goes to the centrepiece.
        match.crystals = {match.crystals.front(), match.crystals.back(),
                          rules.arena == Arena::Lens ? lensAt(arenaBox.centre(), 0.7)
                                                     : gratingAt(arenaBox.centre(), 90, 1.4)};
    }
    if (!rules.chargedStart)
        return match;
    for (Ship& ship : match.ships) {
        ship.charge = 1;
        // Ships that faced each other would have a perfect lock without aiming.
        ship.heading += 0.3;
    }
    return match;
}

std::uint64_t fairSeedFrom(std::uint64_t seed, int pilots, const Rules& rules) {
    constexpr int mostTries = 400;
    // Some arenas always have something near one seat's path, so less room may have to do.
    constexpr std::array rooms{0.05, 0.1, 0.15};
    std::uint64_t best = seed;
    std::size_t wanted = 0;
    for (int tries = 0; tries < mostTries && wanted < rooms.size(); ++tries, ++seed)
        for (const Match opening = startMatch(seed, pilots, rules);
             wanted < rooms.size() && hasRoomAhead(opening, rooms[wanted]); ++wanted)
            best = seed;
    return best;
}

} // namespace fanlight::duel
