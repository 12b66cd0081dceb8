#pragma once

#include "model/text/words.h"

namespace fanlight::puzzle {

FANLIGHT_DECLARE_TR(fanlight::puzzle);

} // namespace fanlight::puzzle
