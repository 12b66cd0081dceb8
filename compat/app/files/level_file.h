#pragma once

#include "app/puzzle/formats/level_file.h"

// Deprecated: new code should include the first header above.
namespace fanlight::files {

using puzzle::LevelFile;
using puzzle::levelVersion, puzzle::maxInventory, puzzle::maxTargets, puzzle::maxFixed,
    puzzle::maxWalls, puzzle::shortestWall, puzzle::kindWords, puzzle::hueWords, puzzle::readLevel,
    puzzle::readPieces, puzzle::writeLevel, puzzle::jsonOf, puzzle::wordsFor;

} // namespace fanlight::files
