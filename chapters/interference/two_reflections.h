#pragma once

#include "chapters/content.h"

namespace fanlight::chapters {

/// A thin layer with air in front of it, lit head on.
struct TwoReflections {
    ThinLayer layer;
    double behind = 1; ///< The index beyond the layer.

    [[nodiscard]] double reflectanceAt(double wavelength) const {
        return responseOf(layer, wavelength, 1, behind, 0, false).reflectance();
    }
    /// The wave from each face, and their sum. The diagram's unit is a nanometre, and the layer
    /// starts at x = 0.
    [[nodiscard]] Diagram draw(double wavelength, double thickest) const;
    /// Its axis goes up to `most` per cent.
    [[nodiscard]] Plot plot(double most) const;
};

} // namespace fanlight::chapters
