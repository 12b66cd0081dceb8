#pragma once

#include "app/book/chapter_text.h"
#include "app/book/step.h"

namespace fanlight::book {

/// Fills each {name} in a paragraph with a readout, or with a parameter that can be dragged.
[[nodiscard]] Block withLiveNumbers(Block block, const model::FigureSetting& setting,
                                    const std::vector<model::Readout>& readouts);

/// The same for every paragraph, with the values that its step starts from.
[[nodiscard]] QList<Block> withStartingNumbers(QList<Block> blocks, const QList<Step>& steps);
[[nodiscard]] Block withStartingNumbers(const Block& block, const QList<Step>& steps);

} // namespace fanlight::book
