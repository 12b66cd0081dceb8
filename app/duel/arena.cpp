#include "app/duel/arena.h"

#include "optics/crystal.h"

namespace fanlight::duel {
namespace {

using namespace optics;

constexpr int crystalCount = 5;
constexpr int lastOpenTurn = 7;
constexpr double wallStep = 0.064;
constexpr double wallTravel = 0.68;

bool fits(const Crystal& crystal, std::span<const Crystal> others, std::span<const Ship> ships) {
    constexpr double startClearance = 0.21;
    const auto crowds = [&](const Crystal& other) {
        return distance(other.reach.centre, crystal.reach.centre) <=
               other.reach.radius + crystal.reach.radius;
    };
    const auto blocks = [&](const Ship& ship) {
        return distanceTo(crystal.outline, ship.position) < startClearance;
    };
    return std::ranges::none_of(others, crowds) && std::ranges::none_of(ships, blocks);
}

} // namespace

Box wallsAt(int turn) {
    return arenaBox.grown(-std::clamp((turn - lastOpenTurn) * wallStep, 0.0, wallTravel));
}

double collapseDamageAfter(int turn) {
    constexpr double fullyIn = 17.625;
    return 1.6 * std::max(0.0, turn - fullyIn);
}

std::vector<Ship> startingShips(int pilots) {
    std::vector<Ship> ships;
    const Vec2 halfAxes = arenaBox.size() * 0.37;
    for (int seat = 0; seat < pilots; ++seat) {
        const Vec2 around = directionAt(pi / 4 + 2 * pi * seat / pilots);
        const Vec2 offset{around.x * halfAxes.x, around.y * halfAxes.y};
        ships.push_back({.position = arenaBox.centre() + offset, .heading = angleOf(-offset)});
    }
    return ships;
}

std::vector<Crystal> growCrystals(std::uint64_t seed, std::span<const Ship> ships) {
    Random random(seed);
    std::vector<Crystal> crystals;
    constexpr int mostTries = 10'000;
    for (int tries = 0; tries < mostTries && std::ssize(crystals) < crystalCount; ++tries) {
        const double column = (static_cast<double>(crystals.size()) + 1) / (crystalCount + 1);
        const double x = arenaBox.max.x * column + random.between(-0.25, 0.25);
        const double y = arenaBox.max.y * random.between(0.25, 0.75);
        const double size = random.between(0.215, 0.38);
        Crystal crystal{randomCrystalOutline(random, {x, y}, size),
                        randomCrystalMaterial(random),
                        {{x, y}, size}};
        if (fits(crystal, crystals, ships))
            crystals.push_back(std::move(crystal));
    }
    return crystals;
}

bool touches(std::span<const Crystal> crystals, const Box& walls, Vec2 centre, double radius) {
    return !walls.grown(-radius).contains(centre) ||
           std::ranges::any_of(crystals, [&](const Crystal& crystal) {
               const Vec2 apart = centre - crystal.reach.centre;
               const double reach = crystal.reach.radius + radius;
               return dot(apart, apart) <= reach * reach &&
                      distanceTo(crystal.outline, centre) <= radius;
           });
}

Vec2 pushedInside(std::span<const Crystal> crystals, const Box& walls, Vec2 position,
                  std::span<const Ship> others) {
    // Room for the tightest turn, so that the push itself never makes a crash certain.
    constexpr double room = crashRadius + 0.1;
    if (walls.grown(-crashRadius).contains(position))
        return position;
    const Box allowed = walls.grown(-room);
    const Vec2 pushed = allowed.clamp(position);
    // The last ring is wider than the arena.
    for (int ring = 0; ring < 400; ++ring) {
        for (int spoke = 0; spoke < 16; ++spoke) {
            const Vec2 place = allowed.clamp(pushed + directionAt(spoke * pi / 8) * (0.02 * ring));
            const auto isInTheWay = [&](const Ship& ship) {
                return ship.alive() && ship.position != position &&
                       distance(ship.position, place) < room;
            };
            if (!touches(crystals, arenaBox, place, room) &&
                std::ranges::none_of(others, isInTheWay))
                return place;
        }
    }
    return pushed;
}

} // namespace fanlight::duel
