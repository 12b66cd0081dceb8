#pragma once

#include "app/duel/turn.h"

namespace fanlight::duel {

/// The few substeps of a bot match in which a crystal makes the best rainbow.
struct Highlight {
    static constexpr int substeps = 24;

    Match before; ///< At the start of its turn.
    Orders orders;
    int firstSubstep = 0;
    optics::Line fan; ///< The middle of the fan, from the crystal outward.
    double score = 0;
};

[[nodiscard]] Highlight bestRainbow(std::uint64_t seed);

} // namespace fanlight::duel
