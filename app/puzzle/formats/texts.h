#pragma once

#include "chapters/figure/words.h"

namespace fanlight::puzzle {

FANLIGHT_DECLARE_TR(fanlight::puzzle);

} // namespace fanlight::puzzle
