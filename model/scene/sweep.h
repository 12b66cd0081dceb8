#pragma once

#include "model/drawing/plot.h"
#include "model/drawing/readout.h"
#include "model/scene/document.h"
#include "optics/steps.h"

// A graph of one reading against one value.
namespace fanlight::scene {

/// A part's own fields, with those that need the rest of the scene: an object's distance, and the
/// settings of a graph. They refer to `document`.
[[nodiscard]] std::vector<Field> listFields(Document& document, int part, int corner = 0);

/// It is empty where the scene gives no such reading.
[[nodiscard]] std::optional<double> readingOf(const Document& document, Quantity quantity);

/// All that can be read from a scene, by the names that a lesson's formulas use.
[[nodiscard]] std::vector<model::Readout> takeReadouts(Document document);

/// The graph of the first part that has one, with a dot where the scene stands now.
[[nodiscard]] optics::Steps<std::optional<model::Plot>> plotSweep(Document document);

} // namespace fanlight::scene
