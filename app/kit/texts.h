#pragma once

#include "chapters/figure/words.h"

namespace fanlight::kit {

inline constexpr chapters::Texts tr{"fanlight::kit"};

} // namespace fanlight::kit
