#pragma once

#include "optics/imaging/imager.h"

namespace fanlight::optics {

/// A narrow pencil of light from one point, after the last turn of a route.
struct Pencil {
    Vec2 source;
    Radians launch = 0;
    std::vector<Segment> legs; ///< Of its central ray, up to the first one after the last turn.
    /// One over the distance from the start of that leg to where the pencil meets. It is negative
    /// if the pencil only seems to have met, and zero if it is parallel.
    double vergence = 0;
    double magnification = 0; ///< Across the pencil, and negative if inverted.
    bool isUpright = true;
    bool goesOn = false; ///< Whether another part turns it afterwards.

    [[nodiscard]] const Segment& last() const { return legs.back(); }
    [[nodiscard]] bool isParallel() const { return vergence == 0; }
    /// It must not be parallel.
    [[nodiscard]] Vec2 focus() const { return last().from + last().direction / vergence; }
};

/// It is empty if the rays `halfAngle` to either side do not both take the route.
[[nodiscard]] std::optional<Pencil> pencilOf(Imager& imager, Vec2 source, Radians launch,
                                             Radians halfAngle, double wavelength,
                                             const Route& route);

/// The first-order behaviour of lenses or a mirror on one axis.
struct CardinalPoints {
    Vec2 front; ///< The principal points. For a thin lens or a mirror they are the same.
    Vec2 back;
    Vec2 axis;              ///< The direction from front to back, or toward a mirror's hollow side.
    double focalLength = 0; ///< It is negative if they diverge light.
    bool isMirror = false;
};

/// Found by tracing rays close to a line through all of a scene's bodies. It is empty if the line
/// is not their axis, or if they leave parallel light parallel.
[[nodiscard]] std::optional<CardinalPoints> findCardinalPoints(const Scene& scene, Vec2 onAxis,
                                                               Vec2 axis, double wavelength);

} // namespace fanlight::optics
