#pragma once

#include "app/duel/match.h"

#include <array>
#include <string_view>

namespace fanlight::duel {

enum class Bot : std::uint8_t {
    Rookie, ///< Leads its target, but misjudges it and never dodges.
    Pilot,  ///< Aims finely, and dodges the shot that a rookie would take.
    Ace,    ///< Thinks one step deeper, and tries its shots on the real tracer.
};

inline constexpr std::array<std::string_view, 3> botNames{"rookie", "pilot", "ace"};

/// A pure function of the match: a bot sees no orders and has no memory.
[[nodiscard]] Order decide(Bot bot, const Match& match, int seat);

} // namespace fanlight::duel
