#pragma once

#include "app/duel/match.h"

namespace fanlight::duel {

/// One entry a seat. An empty one holds its course.
using Orders = std::vector<std::optional<Order>>;

/// Damage that one ship took in one substep, from one source.
struct Hit {
    int substep = 0;
    int victim = 0;
    Cause cause = Cause::Laser;
    std::optional<int> attacker;
    double damage = 0;
    bool direct = true; ///< False for light that has met a wall or a crystal.
    Vec2 point;
};

struct Death {
    int substep = 0;
    int seat = 0;
    Cause cause = Cause::Laser;
};

/// What happened in a turn, for whoever shows or counts it.
struct TurnRecord {
    std::vector<Order> orders;              ///< As carried out.
    std::vector<std::vector<Ship>> moments; ///< At the start, and after each substep.
    std::vector<Hit> hits;
    std::vector<Death> deaths;
};

/// Advances the match by a turn. There is an entry in `orders` for each seat; an empty one holds
/// its course, and an illegal one is replaced by the nearest legal one.
TurnRecord playTurn(Match& match, std::span<const std::optional<Order>> orders);

} // namespace fanlight::duel
