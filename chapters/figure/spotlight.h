#pragma once

#include "chapters/figure/figure.h"

namespace fanlight::chapters {

/// Makes the marks of one role stand out, and fades the rest.
[[nodiscard]] Showing withSpotlightOn(Role role, Showing showing);

} // namespace fanlight::chapters
