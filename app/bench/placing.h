#pragma once

#include "model/scene/document.h"

namespace fanlight::bench {

/// Whether it is of little use off the axis of the bench, as a lens, an object or a slit is.
[[nodiscard]] bool staysOnAxis(const scene::Element& part);

/// Where a part that is clicked in the palette goes: light on the left, a screen on the image, an
/// eye on the right, and anything else in the middle. `step` is the grid's.
[[nodiscard]] optics::Vec2 placeFor(const scene::Element& part, const scene::Document& document,
                                    const optics::Box& view, double step);

/// Gives a new part the values that it most likely needs: among waves, the other sources'
/// wavelength, and among rays, slits of a real size.
void suit(scene::Element& part, const scene::Document& document);

/// The box, widened to take in the main image unless that is more than `reach` of its widths away.
[[nodiscard]] optics::Box withImages(const optics::Box& box, const scene::Document& document,
                                     double reach = 1.5);

} // namespace fanlight::bench
