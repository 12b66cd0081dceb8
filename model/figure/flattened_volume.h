#pragma once

#include "model/figure/figure.h"

namespace fanlight::model {

/// A volume computed ray by ray with no graphics, for export and for builds without Qt Quick 3D.
[[nodiscard]] Diagram flattened(const Volume& volume);

} // namespace fanlight::model
