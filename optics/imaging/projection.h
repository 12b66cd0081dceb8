#pragma once

#include "optics/imaging/imager.h"

// The picture that luminous objects throw on a screen, as seen from in front of it. Only the plane
// is traced, so across it the light is taken to be scaled and blurred as it is within it.
namespace fanlight::optics {

/// Linear light, by rows from the bottom.
struct Bitmap {
    int columns = 0;
    int rows = 0;
    std::vector<Rgb> pixels = std::vector<Rgb>(static_cast<std::size_t>(columns) * rows);

    [[nodiscard]] Rgb& at(int column, int row) { return pixels[row * columns + column]; }
    [[nodiscard]] Rgb at(int column, int row) const { return pixels[row * columns + column]; }
};

struct LuminousObject {
    Line line;   ///< From its foot to its tip.
    Bitmap face; ///< How it looks from in front. Its pixels are square.
    std::optional<double> wavelength;
    Spectrum spectrum;
};

struct ProjectionSurface {
    int body = noBody; ///< The absorber that the light ends on.
    Line line;         ///< From the bottom of the picture to its top.
};

/// Adds an object's light to a picture whose pixels are square. A sharp image of a white object
/// has the value of the angle, in radians, that its light converges through.
void project(Imager& imager, const LuminousObject& object, const ProjectionSurface& catcher,
             Bitmap& picture);

} // namespace fanlight::optics
