#pragma once

#include "model/figure/figure.h"

namespace fanlight::model {

/// Makes the marks of one role stand out, and fades the rest.
[[nodiscard]] FigureOutput withSpotlightOn(Role role, FigureOutput output);

} // namespace fanlight::model
