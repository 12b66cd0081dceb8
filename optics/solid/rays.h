#pragma once

#include "optics/solid/observer.h"
#include "optics/solid/stage.h"

// The tracer in three dimensions. Rays run backward, from the observer toward the light.
namespace fanlight::optics::solid {

struct Ray {
    Vec3 from;
    Vec3 direction;
};

/// Where a ray ends if it takes the stronger way at each face.
struct Landing {
    Vec3 at; ///< If it escapes, this is the last face that it met.
    Vec3 direction;
    double share = 0;       ///< Of its power.
    double light = 0;       ///< What it finds given off, at its wavelength.
    double firstLength = 0; ///< To the first face.
    int face = -1;          ///< The one that stopped it, if any did.
    int turns = 0;          ///< The faces that it went on from.
    bool isStray = false;   ///< Whether it met a lens's rim, or was totally reflected in a lens.
};

/// The rays take the stage's wavelengths in turn, a bundle from each group, from `group` on.
[[nodiscard]] std::vector<Landing> follow(const Stage& stage, std::span<const Ray> rays,
                                          int group = 0);

/// The part of an opening that light comes through, in its radii along `acrossOf` its axis and at
/// right angles to that.
struct Ellipse {
    Vec2 centre;
    Vec2 radii{1, 1};
};

/// Where a sensor sends a bundle of rays. A ray that also crosses an earlier aim is left to that
/// one.
struct Aim {
    static constexpr int side = 7;
    std::optional<Opening> opening; ///< Without one, it is every direction.
    /// For a grid of points from the picture's bottom left to its top right.
    std::array<Ellipse, std::size_t{side} * side> pupils;
    /// Whether any light comes through the rest of the opening. Each `strayPasses` passes sample
    /// that once.
    bool hasStrays = false;
    static constexpr int strayPasses = 16;
};

struct RowTask {
    const Stage& stage;
    const Observer& observer; ///< It must be at the stage's centre.
    std::span<const Aim> aims;
    int columns = 1;
    int rows = 1;
    double aspect = 1; ///< The picture's width over its height.
    int row = 0;
    int pass = 0;
};

/// The light of a pixel's passes so far.
struct PixelSum {
    float red = 0;
    float green = 0;
    float blue = 0;
    float squares = 0; ///< Of all three, in each pass. They tell how uncertain it still is.
};

/// Adds one pass of light to a row of pixels.
void exposeRow(const RowTask& task, PixelSum* sums);

} // namespace fanlight::optics::solid
