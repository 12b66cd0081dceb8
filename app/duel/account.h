#pragma once

#include "app/duel/turn.h"

namespace fanlight::duel {

/// A loss of power along a ray: one reflection, refraction or stretch of absorbing glass.
struct PowerLoss {
    enum class Kind : std::uint8_t {
        Wall,
        Entering,
        Leaving,
        Glancing, ///< Partly reflected by a face, at any angle.
        TotalReflection,
        Absorption,
        Mirror,
        Undiffracted, ///< Straight through a grating.
        Diffracted
    };

    Kind kind = Kind::Wall;
    double kept = 1; ///< The share of the power that is left, averaged over rays and time.
    Vec2 place;      ///< On the account's path.
};

/// All the light that went from one ship to another by one route in a turn. Its damage is
/// `damageFrom(beamPower × share × every toll, milliseconds)`.
struct Account {
    int attacker = 0;
    int victim = 0;
    double damage = 0;
    double milliseconds = 0;
    double share = 0; ///< The share of the beam's rays that took this route while it lasted.
    double shortestWavelength = 0;
    double longestWavelength = 0;
    std::vector<PowerLoss> losses;
    int peakSubstep = 0;
    std::vector<Vec2> path; ///< The path of one of its rays at `peakSubstep`.

    [[nodiscard]] int count(PowerLoss::Kind kind) const {
        return static_cast<int>(std::ranges::count(losses, kind, &PowerLoss::kind));
    }
};

/// Traces a turn again to explain its laser damage. The most damaging comes first.
[[nodiscard]] std::vector<Account> accountsOf(const Match& before, const TurnRecord& record);

} // namespace fanlight::duel
