#pragma once

#include "chapters/figure/words.h"

namespace fanlight::classroom {

inline constexpr chapters::Texts tr{"fanlight::classroom"};

} // namespace fanlight::classroom
