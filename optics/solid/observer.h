#pragma once

#include "optics/vec3.h"

#include <optional>
#include <variant>

// What takes a picture. A picture's pixels are square, and its rows run from the bottom.
namespace fanlight::optics::solid {

/// A disc that light may come through.
struct Opening {
    Vec3 centre;
    Vec3 axis;
    double radius = 1;
    friend bool operator==(const Opening&, const Opening&) = default;
};

/// A flat surface, whose picture is the irradiance on it. A white source has a radiance of 1.
struct Sensor {
    Vec3 centre;
    Vec3 normal; ///< On the side that it takes light from.
    Vec3 up;     ///< From its centre to the middle of the picture's top.
    /// A screen is seen from in front. A camera's picture is seen from behind.
    bool isSeenFromBehind = false;
    /// It shows whichever side has an image on it, or else more light.
    bool isTwoSided = false;
    std::optional<Opening> only; ///< If it is in a box with one opening.

    [[nodiscard]] Vec3 right() const { return cross(up, normal) * (isSeenFromBehind ? -1 : 1); }
    friend bool operator==(const Sensor&, const Sensor&) = default;
};

/// A perfect eye, whose picture is the radiance that reaches it.
struct Viewpoint {
    Vec3 at;
    Vec3 forward{1, 0, 0};
    double halfHeight = 0.3; ///< The tangent of the angle from the picture's middle to its top.
    double pupilRadius = 0;
    double focus = 0; ///< One over the distance that it is focused on.
    Vec3 upward{0, 1, 0};

    [[nodiscard]] Vec3 right() const { return unit(cross(forward, upward)); }
    [[nodiscard]] Vec3 up() const { return cross(right(), forward); }
    friend bool operator==(const Viewpoint&, const Viewpoint&) = default;
};

using Observer = std::variant<Viewpoint, Sensor>;

} // namespace fanlight::optics::solid
