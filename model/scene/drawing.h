#pragma once

#include "model/drawing/mask.h"
#include "model/scene/document.h"
#include "model/scene/measurement.h"

// A scene as a diagram. `pixel` is the size in the scene of a pixel at normal interface size.
namespace fanlight::scene {

/// The most segments that are traced for a picture whose rays may be thinned.
inline constexpr std::size_t drawingBudget = 120'000;

/// The exposure at a brightness of 1.
inline constexpr double benchExposure = 10;

/// It draws nothing for a scene with no unit, or in a tiny picture.
void drawScaleBar(const Canvas& canvas);
void drawBounds(const Canvas& canvas, const Document& document);

/// Its light, for the renderer.
[[nodiscard]] optics::Picture makePicture(const Document& document, const Box& view, double pixel);

/// Enough of the light of every source but the objects for a picture. It is empty if there are
/// none.
[[nodiscard]] std::optional<TracedLight> traceLampsQuickly(const Document& document,
                                                           const Box& view);

/// Its parts, instruments and guides: over the glowing light, or with the rays in ink. They are in
/// ink if the scene asks for that, or if `inked` is set. Photons build up as `exposure` runs from 0
/// to 1.
[[nodiscard]] model::Diagram drawScene(const Document& document, const Box& view, double pixel,
                                       bool inked = false, const model::Mask& mask = {},
                                       double exposure = 1);

} // namespace fanlight::scene
