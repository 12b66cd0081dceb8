#pragma once

#include "app/duel/turn.h"

namespace fanlight::duel {

/// The turns of a first flight. The learner is in seat 0, and a drone in seat 1 holds its course.
/// The first three are flown at rest, so that there is only the aim to think of.
enum class Drill : std::uint8_t { Aim, Bank, Fan, Steer, Charge, Sweep };

inline constexpr int drillCount = 6;

[[nodiscard]] Match openingOf(Drill drill);

/// Whether this order does what the drill asks.
[[nodiscard]] bool passes(Drill drill, const std::optional<Order>& order);

} // namespace fanlight::duel
