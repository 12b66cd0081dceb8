#pragma once

#include "app/duel/match.h"

namespace fanlight::duel {

enum class Arena : std::uint8_t { Crystals, Lens, Mirrors, Grating };

/// In the order of the enum, as files name them.
inline constexpr const char* arenaNames = "crystals lens mirrors grating";

/// The choices that change a match. As they stand here, they are the rules of a replay that names
/// none.
struct Rules {
    Arena arena = Arena::Crystals;
    bool chargedStart = false; ///< Every laser can fire on the first turn, once it is aimed.
    friend bool operator==(const Rules&, const Rules&) = default;
};

[[nodiscard]] Match startMatch(std::uint64_t seed, int pilots, const Rules& rules);

/// The first seed, from this one on, that gives every ship ample room to fly straight on for two
/// turns. If a few hundred have none, it is the one of those that gives the most room.
[[nodiscard]] std::uint64_t fairSeedFrom(std::uint64_t seed, int pilots, const Rules& rules);

} // namespace fanlight::duel
