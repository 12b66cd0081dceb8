#pragma once

#include "app/puzzle/level.h"
#include "optics/random.h"

namespace fanlight::puzzle {

/// Puts these pieces in the beam one after another, and targets in the light that results. The
/// level has no walls yet. Empty when a piece or a target finds no room.
[[nodiscard]] std::optional<Level> randomLayout(std::span<const Kind> kinds, int coloursPerFan,
                                                optics::Random& random);

} // namespace fanlight::puzzle
