#pragma once

#include "app/puzzle/level.h"
#include "optics/random.h"

namespace fanlight::puzzle {

/// Walks the beam, drops these pieces on it in turn, and puts targets in the light that results.
/// It has no walls yet. Empty when the walk runs out of room.
[[nodiscard]] std::optional<Level> randomLayout(std::span<const Kind> kinds, int coloursAFan,
                                                optics::Random& random);

} // namespace fanlight::puzzle
