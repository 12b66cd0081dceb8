#pragma once

#include "app/scene/document.h"

// A scene as the tracer takes it.
namespace fanlight::scene {

/// The box round all of a scene's parts.
[[nodiscard]] Box extentOf(const Document& document);
/// What to show first: its saved view, or its bounds, or all its parts.
[[nodiscard]] Box framingOf(const Document& document);

/// Space without end becomes the bounds that `openSpaceOf` gives.
[[nodiscard]] optics::Scene sceneOf(const Document& document, const std::optional<Box>& seen = {});

} // namespace fanlight::scene
