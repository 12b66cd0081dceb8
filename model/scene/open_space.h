#pragma once

#include "model/scene/document.h"

namespace fanlight::scene {

/// The bounds that stand in for space without end. With `seen`, they are for drawing: they hold all
/// light that can come into that view. Without it they are for measuring, and hold all that meets a
/// part.
[[nodiscard]] Box findOpenSpace(const Document& document, const std::optional<Box>& seen);

/// The indices of the parts that are too thin to be traced in bounds as wide as their scene's.
[[nodiscard]] std::vector<int> tooThinParts(const Document& document);

} // namespace fanlight::scene
