#pragma once

#include "optics/imaging/pencil.h"

// The images of a luminous line. docs/model.md says which pencils are used, and why.
namespace fanlight::optics {

/// An eye, as far as the choice of pencils cares.
struct Viewer {
    int cornea = noBody;
    Circle pupil;
    Vec2 gaze; ///< It notices light from within 25° of this direction.
};

struct Image {
    Route route; ///< It is empty for the object itself, which is listed only if a viewer sees it.
    Line object; ///< The stretch of the object whose light takes the route, from foot to tip.
    Line line;   ///< It means nothing if the image is at infinity.
    Pencil ofFoot;
    Pencil ofTip;
    Radians lowestLaunch = 0; ///< The rays from the tip that take the route lie between these.
    Radians highestLaunch = 0;
    double magnification = 0; ///< It is negative if the image is inverted.
    double brightness = 0;    ///< Only its order among an object's images means anything.
    bool isVirtual = false;
    bool isAtInfinity = false;
    bool isFinal = false;      ///< Some of its light meets no further part that would turn it.
    bool isMarginal = false;   ///< The pencil that would suit it best is cut off by some edge.
    std::optional<int> viewer; ///< The viewer that it is seen by.

    /// The vergence of its light, where that passes a point.
    [[nodiscard]] double vergenceAt(Vec2 point) const {
        return isAtInfinity ? 0 : 1 / dot(line.from - point, ofFoot.last().direction);
    }
    /// Whether its central pencil goes on to form another image.
    [[nodiscard]] bool isIntermediate() const { return ofFoot.goesOn && !viewer; }
};

/// The brightest come first, but intermediate images come after all others.
[[nodiscard]] std::vector<Image> findImages(Imager& imager, const Line& object, double wavelength,
                                            std::span<const Viewer> viewers = {});

/// Each route's image, at the first of the wavelengths that gets furthest along it.
[[nodiscard]] std::vector<Image> findImages(Imager& imager, const Line& object,
                                            std::span<const double> wavelengths,
                                            std::span<const Viewer> viewers);

/// A source's main wavelength, and then one for each part of its light that filters set apart.
[[nodiscard]] std::vector<double> imagingWavelengthsOf(const Scene& scene, const Spectrum& source,
                                                       double main);

} // namespace fanlight::optics
