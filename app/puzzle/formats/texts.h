#pragma once

#include "chapters/figure/words.h"

namespace fanlight::puzzle {

inline constexpr chapters::Texts tr{"fanlight::puzzle"};

} // namespace fanlight::puzzle
