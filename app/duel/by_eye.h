#pragma once

#include "app/duel/tactics.h"

namespace fanlight::duel {

// Bots that judge by straight lines, and know nothing of walls or crystals but that they are in the
// way.

[[nodiscard]] Order rookieOrder(const Match& match, int seat, optics::Random& random);
[[nodiscard]] Order pilotOrder(const Match& match, int seat, optics::Random& random);

} // namespace fanlight::duel
