#pragma once

#include "chapters/figure/figure.h"

namespace fanlight::chapters {

/// A still of a volume for export, computed ray by ray with no graphics and without its noise.
[[nodiscard]] Diagram flattened(const Volume& volume);

} // namespace fanlight::chapters
