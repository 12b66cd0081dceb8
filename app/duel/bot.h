#pragma once

#include "app/duel/match.h"

#include <array>
#include <string_view>

namespace fanlight::duel {

enum class Bot : std::uint8_t {
    Rookie, ///< Shoots straight, misjudges its target, and never dodges.
    Pilot,  ///< Leads its target, dodges, and plans two turns ahead.
    Ace,    ///< Tries its shots, and those of its opponents, on the real tracer.
};

inline constexpr std::array<std::string_view, 3> botNames{"rookie", "pilot", "ace"};

/// A pure function of the match: a bot sees no orders and has no memory.
[[nodiscard]] Order decide(Bot bot, const Match& match, int seat);

} // namespace fanlight::duel
