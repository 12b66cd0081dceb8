#pragma once

#include "app/puzzle/view/puzzle_game.h"
#include "app/sound/sound.h"

namespace fanlight::puzzle {

/// A game hums with the light on its targets, chimes as each is lit, and ends in a fanfare.
void connectSound(PuzzleGame& game, sound::Sound& sound);

} // namespace fanlight::puzzle
