#pragma once

#include "app/duel/turn.h"

namespace fanlight::duel {

/// What one ship's laser would do in a turn, if the others held their courses and their fire.
struct ShotForecast {
    std::array<double, maxPilots> damage{}; ///< By seat, its own included.
    std::optional<int> peakSubstep;         ///< The middle of the hit that does most.
};

[[nodiscard]] ShotForecast forecastOf(Match match, int seat, const Order& order);

/// For a beginner: the order within four degrees of this one that does the others most damage.
[[nodiscard]] Order assistAim(const Match& match, int seat, const Order& order);

} // namespace fanlight::duel
