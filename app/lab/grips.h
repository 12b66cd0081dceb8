#pragma once

#include "app/lab/part.h"

#include <functional>

namespace fanlight::lab {

/// A handle that reshapes a part.
struct Grip {
    Vec2 at;
    /// Takes the part as it was when the handle was picked up.
    std::function<void(Part& part, Vec2 place)> drag;
    int corner = -1; ///< The outline's corner that it moves, or
    int side = -1;   ///< the side that it bends.
};

/// `pixel` is a pixel's size in the scene.
[[nodiscard]] std::vector<Grip> gripsOf(const Part& part, double pixel);

/// Where the handle that turns a part stands. Empty when turning would change nothing.
[[nodiscard]] std::optional<Vec2> turningGripOf(const Part& part, double pixel);

/// Thickens a lens whose faces would cross.
void keepLensWhole(Part& part);
/// Glass of any bounded shape, as an outline whose corners and sides can be dragged.
[[nodiscard]] Part asOutline(const Part& glass);
void splitSide(Part& outline, int side);
void removeCorner(Part& outline, int corner);

} // namespace fanlight::lab
