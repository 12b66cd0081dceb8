#pragma once

#include "model/scene/document.h"
#include "optics/solid/lens_bench.h"

namespace fanlight::scene {

/// What a scene's lenses do together, in its own unit.
struct LensReport {
    struct Field {
        double degrees = 0;
        /// At the main wavelength, and then at any others that were asked for.
        std::vector<optics::solid::Spot> spots;
    };
    double wavelength = 0;
    double focalLength = 0;
    double fNumber = 0;
    std::vector<Field> fields; ///< Those that no light gets through from are left out.
};

/// It measures the lenses on the axis of the camera or screen that is part `catcher`, or of the
/// first one, or else of the first lens. Throws InputError if there are none, or they have no
/// focus.
[[nodiscard]] LensReport measureLenses(const Document& document, std::optional<int> catcher = {},
                                       std::span<const double> otherWavelengths = {});

} // namespace fanlight::scene
