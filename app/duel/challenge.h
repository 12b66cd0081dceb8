#pragma once

#include "app/duel/account.h"

namespace fanlight::duel {

/// A trick shot, in one turn. The pilot is in seat 0, and drones hold their courses in the rest.
struct Challenge {
    const char* id = "";
    /// Only light that pays this toll, at least this often, and meets no further wall, counts.
    PowerLoss::Kind loss = PowerLoss::Kind::Wall;
    int times = 0;
    Order par; ///< The best shot that a search found. Medals are shares of its score.
    std::vector<Ship> ships;
    std::vector<Crystal> obstacles;

    [[nodiscard]] Match opening() const { return {.crystals = obstacles, .ships = ships}; }
    /// The damage that counts on the drone that takes least, less any that the pilot takes.
    [[nodiscard]] double scoreOf(const Order& order) const;
};

enum class Medal : std::uint8_t { None, Bronze, Silver, Gold };

/// The least score that earns it, to a tenth.
[[nodiscard]] double scoreFor(Medal medal, double parScore);
[[nodiscard]] Medal medalFor(double score, double parScore);

/// In the order of play.
[[nodiscard]] const std::vector<Challenge>& challenges();

} // namespace fanlight::duel
