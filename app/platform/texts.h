#pragma once

#include "chapters/figure/words.h"

namespace fanlight::platform {

FANLIGHT_DECLARE_TR(fanlight::platform);

} // namespace fanlight::platform
