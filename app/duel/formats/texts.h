#pragma once

#include "model/text/words.h"

namespace fanlight::duel {

FANLIGHT_DECLARE_TR(fanlight::duel);

} // namespace fanlight::duel
