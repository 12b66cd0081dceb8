#pragma once

#include "model/scene/document.h"

// From a component back to its parts.
namespace fanlight::scene {

/// A component's parts as one group, with plain numbers in place of its parameters.
[[nodiscard]] std::vector<Element> unpackParts(const Component& component);

/// Replaces a component with its parts, and returns them. Its parameters become the scene's, and
/// the parts go on following them. Throws InputError if a formula would be lost.
Selection expandComponent(Document& document, Uid component);

} // namespace fanlight::scene
