#pragma once

#include "app/duel/view/duel_game.h"
#include "app/sound/sound.h"

namespace fanlight::duel {

/// From now on, whatever the game shows in motion is heard too.
void playSoundsOf(DuelGame& game, sound::Sound& sound);

} // namespace fanlight::duel
