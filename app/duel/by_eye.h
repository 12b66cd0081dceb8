#pragma once

#include "app/duel/tactics.h"

namespace fanlight::duel {

// Bots that aim along straight lines without the tracer, and treat crystals only as obstacles.

[[nodiscard]] Order rookieOrder(const Match& match, int seat, optics::Random& random);
[[nodiscard]] Order pilotOrder(const Match& match, int seat, optics::Random& random);

} // namespace fanlight::duel
