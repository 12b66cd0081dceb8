#pragma once

#include "model/scene/document.h"

// From parts to a component.
namespace fanlight::scene {

/// Why these parts cannot be made one component, if they cannot.
[[nodiscard]] QString whyNotComponent(const Document& document, const Selection& selection);

/// Replaces them with a component, and returns it. The parameters that they use become its own, but
/// for `i` and `copies`, which count its copies. It throws as `expandComponent` does.
Selection makeComponent(Document& document, Selection selection);

} // namespace fanlight::scene
