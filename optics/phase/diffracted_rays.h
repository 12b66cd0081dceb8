#pragma once

#include "optics/phase/tiles.h"

// Rays that stand for diffracted light in the ledger and in the picture. They have the pattern that
// it has far away.
namespace fanlight::optics::phase {

struct DiffractedRays {
    const Plate* plate = nullptr;
    Bundle bundle; ///< For a source of power 1.
    Emitter fan;   ///< It spans them all.
};

/// `power` gets through in all, and about `count` rays carry it.
[[nodiscard]] std::vector<DiffractedRays>
diffractedRaysOf(const PhaseScene& scene, const Plate& plate, std::span<const Tile> tiles,
                 double power, const Monochrome& light, int count);

} // namespace fanlight::optics::phase
