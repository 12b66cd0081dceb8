#pragma once

#include "app/puzzle/level.h"
#include "optics/random.h"

// Walls that block shortcuts, and keep clear of the solution.
namespace fanlight::puzzle {

/// Blocks the ways in which one piece could send light from an early leg straight to a target.
void blockSightLines(Level& level, int mostWalls, optics::Random& random);

/// Returns whether a wall could be put across this other solution's light.
bool blockShortcut(Level& level, std::span<const Piece> shortcut, optics::Random& random);

} // namespace fanlight::puzzle
