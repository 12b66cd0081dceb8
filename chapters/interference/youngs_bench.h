#pragma once

#include "chapters/content.h"

namespace fanlight::chapters {

/// A laser, two slits and a screen, with the screen's face and a ruler below them. The diagram's x
/// is the ruler's millimetres.
struct YoungsBench {
    static constexpr double slitWidth = 0.03; ///< In millimetres, as the spacing is.
    static constexpr Box face{{-30, -11}, {30, -3}};

    std::optional<double> wavelength; ///< It is empty for white light.
    double spacing = 0.25;
    double distance = 2; ///< In metres.
    int slits = 2;

    /// In millimetres, for small angles.
    [[nodiscard]] double fringeSpacingFor(double nanometres) const {
        return nanometres * distance / spacing / 1000;
    }
    [[nodiscard]] Diagram draw() const;
    /// Adds the handle that moves the screen, and sets the parameter "distance".
    static void addScreenHandle(Diagram& diagram, const Values& values);
};

} // namespace fanlight::chapters
