#pragma once

#include "chapters/figure/words.h"

namespace fanlight::duel {

inline constexpr chapters::Texts tr{"fanlight::duel"};

} // namespace fanlight::duel
