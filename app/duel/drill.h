#pragma once

#include "app/duel/turn.h"

namespace fanlight::duel {

/// The turns of a first flight. The learner is in seat 0, and a drone in seat 1 holds its course.
enum class Drill : std::uint8_t { Steer, Charge, Fire, Bank, Fan };

inline constexpr int drillCount = 5;

[[nodiscard]] Match openingOf(Drill drill);

/// Whether this order does what the drill asks.
[[nodiscard]] bool passes(Drill drill, const std::optional<Order>& order);

} // namespace fanlight::duel
