#pragma once

#include "model/scene/measurement.h"
#include "optics/bitmap.h"

// Fringes are usually far finer than the screen that they fall on, so it finds their scale.
namespace fanlight::scene {

/// The piece of a line that shows its fringes best, in distances from its first end. It is empty if
/// rays account for all the light on it.
[[nodiscard]] std::optional<optics::Opening> findFringes(const TracedLight& light, const Line& line,
                                                         optics::Counting counting = {});

/// A piece of a detector, in `bins` even bins.
[[nodiscard]] optics::Detector pieceOf(const optics::Detector& whole, optics::Opening piece,
                                       int bins);

/// The light on a piece of a screen, as it is seen from in front.
struct FringeView {
    optics::Opening piece;
    optics::Bitmap face; ///< Its rows run along the screen. Stripes have one column.
    bool hasFringes = false;
    bool isOneColour = true;
    double share = 0;         ///< Of all the light that is emitted.
    double shareIfBright = 0; ///< The same if all its waves were in step.
};

[[nodiscard]] FringeView viewFringes(const TracedLight& light, const Line& line,
                                     optics::Counting counting = {});

} // namespace fanlight::scene
