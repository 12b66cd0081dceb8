#pragma once

#include "app/book/chapter_text.h"
#include "chapters/figure/figure.h"

namespace fanlight::book {

/// Fills each {name} in a paragraph with a readout, or with a parameter that can be dragged.
[[nodiscard]] Block withLiveNumbers(Block block, const chapters::FigureSetting& setting,
                                    const std::vector<chapters::Readout>& readouts);

} // namespace fanlight::book
