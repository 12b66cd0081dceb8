#pragma once

#include "app/duel/tactics.h"

namespace fanlight::duel {

/// Searches its orders on the real tracer, against several guesses at each opponent's order.
[[nodiscard]] Order aceOrder(const Match& match, int seat, optics::Random& random);

} // namespace fanlight::duel
