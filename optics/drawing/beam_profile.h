#pragma once

#include <cmath>

// The cross-section of a drawn beam, in pixels. The shaders take these constants from here.
namespace fanlight::optics {

/// The standard deviation of the pixel's own Gaussian.
inline constexpr double pixelSigma = 0.42;
/// The standard deviation of a beam as it leaves its source, in scene units.
inline constexpr double coreSigma = 0.002;
inline constexpr double corePeak = 1.55;
/// A core's variance grows by this share for each unit that it travels.
inline constexpr double coreGrowth = 0.55;

inline double filteredSigma(double sigma) {
    return std::sqrt(sigma * sigma + pixelSigma * pixelSigma);
}

/// The beam's own brightness at `offset` from its axis: what a point sample reads.
inline double physicalProfile(double offset, double sigma) {
    return std::exp(-offset * offset / (2 * sigma * sigma));
}

/// The same flux, blurred by the pixel.
inline double filteredProfile(double offset, double sigma) {
    const double widened = filteredSigma(sigma);
    return sigma / widened * physicalProfile(offset, widened);
}

} // namespace fanlight::optics
