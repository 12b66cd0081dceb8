#pragma once

#include "app/duel/match.h"

namespace fanlight::duel {

/// Legal orders spread evenly over all that a ship can do.
[[nodiscard]] std::vector<Order> spreadOfOrders(const Ship& ship, int turnsEachWay, int speeds);

/// The first of `preferred` that leaves a way to fly on without crashing, or failing that the
/// one that puts the crash off longest.
[[nodiscard]] Order firstSafeOrder(const Match& match, int seat, std::span<const Order> preferred);

/// What a pilot is first shown: straight on, or the least turn that flies clear of the crystals.
[[nodiscard]] Order openingOrder(const Match& match, int seat);

} // namespace fanlight::duel
