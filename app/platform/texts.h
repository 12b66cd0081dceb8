#pragma once

#include "model/text/words.h"

namespace fanlight::platform {

FANLIGHT_DECLARE_TR(fanlight::platform);

} // namespace fanlight::platform
