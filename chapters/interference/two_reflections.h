#pragma once

#include "chapters/content.h"

namespace fanlight::chapters {

/// A thin layer between two media, lit head on.
struct TwoReflections {
    static constexpr double thickestLayer = 5000; ///< In nanometres, as in the lab.

    ThinLayer layer;
    double behind = 1; ///< The index beyond the layer.
    double before = 1; ///< The index that the light comes from.

    [[nodiscard]] double reflectanceAt(double wavelength) const {
        return responseOf(layer, wavelength, before, behind, 0, false).reflectance();
    }
    /// The wave from each face, and their sum. The layer starts at x = 0. The diagram's unit is a
    /// nanometre, unless the layer or the wave would not fit.
    [[nodiscard]] Diagram draw(double wavelength, double thickest) const;
    [[nodiscard]] double drawnThickness(double wavelength, double thickest) const {
        return layer.thickness / nanometresPerUnit(wavelength, thickest);
    }
    [[nodiscard]] double nanometresPerUnit(double wavelength, double thickest) const {
        return std::max({1.0, layer.thickness / thickest, wavelength / 700});
    }
    /// It goes up to `most` per cent, and along the visible wavelengths as far as `included`.
    [[nodiscard]] Plot plot(double most, double included = 550) const;
};

} // namespace fanlight::chapters
