#pragma once

#include "model/figure/figure.h"

namespace fanlight::model {

/// The topics that a syllabus would file the figure under, for a search to find it by.
[[nodiscard]] QString listTopics(const Figure& figure);

} // namespace fanlight::model
