#pragma once

#include "app/duel/arena.h"

namespace fanlight::duel {

/// A piece of a destroyed ship. It stops no light, and is no part of the match's state.
struct Shard {
    int seat = 0;
    optics::Polygon outline; ///< About its own centre.
    Vec2 position;
    Radians angle = 0;
    Vec2 velocity; ///< Units a second.
    double spin = 0;

    [[nodiscard]] optics::Polygon placed() const;
};

/// Pieces thrown out from a ship as it dies.
[[nodiscard]] std::vector<Shard> shatter(const Ship& ship, int seat, std::uint64_t seed);

/// Lets a shard tumble and slow to rest. It bounces off crystals and walls, which also push it.
void tumble(Shard& shard, double seconds, std::span<const Crystal> crystals,
            const optics::Box& walls);

} // namespace fanlight::duel
