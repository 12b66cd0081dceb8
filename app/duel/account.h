#pragma once

#include "app/duel/turn.h"

namespace fanlight::duel {

/// One thing that happened to light on its way, and what it cost.
struct Toll {
    enum class Kind : std::uint8_t {
        Wall,
        Entering,
        Leaving,
        Glancing,
        TotalReflection,
        Absorption
    };

    Kind kind = Kind::Wall;
    double kept = 1; ///< The share of the power, averaged over the rays and the time.
    Vec2 place;      ///< On the account's path.
};

/// All the light that went from one ship to another by one route in a turn. Its damage is
/// `damageFrom(beamPower × share × every toll, milliseconds)`.
struct Account {
    int attacker = 0;
    int victim = 0;
    double damage = 0;
    double milliseconds = 0;
    double share = 0; ///< Of the beam's rays, while it lasted.
    double shortestWavelength = 0;
    double longestWavelength = 0;
    std::vector<Toll> tolls;
    int peakSubstep = 0;
    std::vector<Vec2> path; ///< Of one of its rays, at that substep.
};

/// Traces a turn again to explain its laser damage. The most damaging comes first.
[[nodiscard]] std::vector<Account> accountsOf(const Match& before, const TurnRecord& record);

} // namespace fanlight::duel
