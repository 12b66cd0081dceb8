#pragma once

#include "app/duel/bot.h"
#include "app/duel/turn.h"

namespace fanlight::duel {

/// The running totals of a match.
struct Tally {
    std::vector<Death> deaths; ///< In the order that they happened.
    double direct = 0;         ///< Laser damage.
    double indirect = 0;
    std::array<double, maxPilots> dealt{}; ///< Laser damage to other ships, by seat.

    void add(const TurnRecord& record);
};

/// Orders for the seats that have a bot and are still alive.
[[nodiscard]] std::vector<std::optional<Order>>
botOrders(const Match& match, std::span<const std::optional<Bot>> seats);

struct Outcome {
    Match match;
    Tally tally;
};

[[nodiscard]] Outcome playBotMatch(std::uint64_t seed, std::span<const Bot> bots);

} // namespace fanlight::duel
