#pragma once

#include "app/duel/formats/replay_file.h"

// Deprecated: new code should include the first header above.
namespace fanlight::files {

using duel::replayVersion, duel::longestName, duel::longestClock, duel::keyBytes, duel::readReplay,
    duel::jsonOf, duel::writeReplay, duel::divergenceOf, duel::readOrder, duel::hexOf,
    duel::readHex;

} // namespace fanlight::files
