#pragma once

#include "app/duel/arena.h"
#include "optics/tracer/geometry.h"

namespace fanlight::duel {

/// Everything that the rules know between two turns.
struct Match {
    std::uint64_t seed = 0;
    int turn = 0;
    std::vector<Crystal> crystals;
    std::vector<Ship> ships; ///< By seat.
    // A lesson may change these two, which are no part of a replay.
    bool hasDarkWalls = false;
    bool sparesOwnShip = false; ///< Nobody is hurt by their own beam.

    [[nodiscard]] int seats() const { return static_cast<int>(ships.size()); }
    [[nodiscard]] int survivors() const;
    [[nodiscard]] bool isOver() const { return survivors() <= 1; }
    /// Empty during the match, and after a draw.
    [[nodiscard]] std::optional<int> winner() const;
    /// Covers the exact bits of the state.
    [[nodiscard]] std::uint64_t hash() const;
};

[[nodiscard]] Match startMatch(std::uint64_t seed, int pilots);

/// The walls and crystals as the tracer sees them. Crystal i is body i.
[[nodiscard]] optics::Scene buildScene(const Match& match, const optics::Box& walls);

/// The body that stands for a seat's hull. These follow the crystals.
[[nodiscard]] inline int hullBody(const Match& match, int seat) {
    return static_cast<int>(match.crystals.size()) + seat;
}

/// The hulls of those of `ships` that are alive.
[[nodiscard]] std::vector<optics::Disc> hullsOf(const Match& match, std::span<const Ship> ships);

} // namespace fanlight::duel
