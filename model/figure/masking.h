#pragma once

#include "model/drawing/mask.h"
#include "model/figure/figure.h"

// A figure as a class sees it while a question is open.
namespace fanlight::model {

/// Stands for a figure's graphs in a mask's lists. As a blank, a graph is its axes alone.
[[nodiscard]] Readout graphReadout();

/// If any readout is hidden, so is all else that could give its value away.
[[nodiscard]] FigureOutput masked(FigureOutput output, const Mask& mask);

/// A panel that the mask has emptied is left out, unless it is one of the blanks.
[[nodiscard]] bool isLeftOut(const Panel& panel, const Mask& mask);

/// Takes away the handles that move nothing that the mask allows.
void dropFixedHandles(FigureOutput& output, const FigureSetting& setting, const Mask& mask);

} // namespace fanlight::model
