#pragma once

#include "model/text/words.h"

namespace fanlight::classroom {

FANLIGHT_DECLARE_TR(fanlight::classroom);

} // namespace fanlight::classroom
