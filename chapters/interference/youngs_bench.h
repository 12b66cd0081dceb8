#pragma once

#include "chapters/content.h"

namespace fanlight::chapters {

/// A laser, two slits and a screen, with the screen's face and a ruler below them. The diagram's x
/// is the ruler's units.
struct YoungsBench {
    static constexpr Box face{{-30, -11}, {30, -3}};

    std::optional<double> wavelength; ///< It is empty for white light.
    double spacing = 0.25;            ///< In millimetres.
    double distance = 2;              ///< In metres.
    int slits = 2;
    double rulerUnit = 1; ///< In millimetres.

    /// In millimetres. The slits change only for spacings at which they would touch, or be too dim.
    [[nodiscard]] double slitWidth() const {
        return std::clamp(0.03, 0.015 * spacing, 0.6 * spacing);
    }
    /// In millimetres, for small angles.
    [[nodiscard]] double fringeSpacingFor(double nanometres) const {
        return nanometres * distance / spacing / 1000;
    }
    [[nodiscard]] Diagram draw() const;
    /// Adds the handle that moves the screen, and sets the parameter "distance".
    static void addScreenHandle(Diagram& diagram, const Values& values);
};

} // namespace fanlight::chapters
