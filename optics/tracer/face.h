#pragma once

#include "optics/curve.h"
#include "optics/scene.h"

namespace fanlight::optics {

/// A medium is the index of a glass among the scene's bodies, a higher number where the indices
/// of several glasses multiply, or one of these.
inline constexpr int air = -1;
inline constexpr int outside = -2;

/// In rising precedence: where several coincide, the face is the last of them.
enum class Surface { Glass, Film, OpenEdge, WrapEdge, Mirror, Absorber };

/// A piece of surface with one medium on each side.
struct Face {
    Curve curve;
    Surface surface = Surface::Glass;
    int body = noBody; ///< The scene's own edge has none.
    int left = air;
    int right = air;
    double reflectance = 0; ///< It is 1 at an edge that wraps, and unused for glass.
    Vec2 normal;            ///< Of a straight face.
    bool fresnel = true;    ///< Whether its change of medium reflects below the critical angle.
};

} // namespace fanlight::optics
