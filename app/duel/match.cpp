#include "app/duel/match.h"

#include "optics/dwell.h"
#include "optics/hash.h"

namespace fanlight::duel {

using namespace optics;

int Match::survivors() const {
    return static_cast<int>(std::ranges::count_if(ships, &Ship::alive));
}

std::optional<int> Match::winner() const {
    if (survivors() != 1)
        return std::nullopt;
    return static_cast<int>(std::ranges::find_if(ships, &Ship::alive) - ships.begin());
}

std::uint64_t Match::hash() const {
    Hash hash;
    hash.add(seed);
    hash.add(turn);
    for (const Crystal& crystal : crystals) {
        for (const Vec2 point : crystal.outline.points)
            hash.add(point);
        hash.add(crystal.material.indexAt(500));
    }
    for (const Ship& ship : ships) {
        hash.add(ship.position);
        for (const double value : {ship.heading, ship.shield, ship.hull, ship.charge})
            hash.add(value);
        hash.add(ship.speed);
        constexpr int stillAlive = -1;
        hash.add(ship.death ? static_cast<int>(*ship.death) : stillAlive);
    }
    return hash.value();
}

Match startMatch(std::uint64_t seed, int pilots) {
    Match match{.seed = seed, .ships = startingShips(pilots)};
    match.crystals = growCrystals(seed, match.ships);
    return match;
}

Scene buildScene(const Match& match, const Box& walls) {
    Scene scene{.bounds = {walls, Edge::Mirror}, .ties = Ties::Version1};
    if (match.hasDarkWalls)
        scene.bounds.reflectance = 0;
    for (const Crystal& crystal : match.crystals)
        scene.bodies.push_back(crystal.body.value_or(Glass{crystal.outline, crystal.material}));
    return scene;
}

std::vector<Disc> hullsOf(const Match& match, std::span<const Ship> ships) {
    std::vector<Disc> hulls;
    for (int seat = 0; seat < std::ssize(ships); ++seat)
        if (ships[seat].alive())
            hulls.push_back({{ships[seat].position, hullRadius}, hullBody(match, seat), true});
    return hulls;
}

} // namespace fanlight::duel
