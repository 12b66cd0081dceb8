#pragma once

#include "optics/solid/world.h"

#include <span>

// Within a lens a ray nearly always goes on to the next face along the axis, which saves a search.
namespace fanlight::optics::solid {

/// A ray must run closer to the axis than this cosine to use a corridor.
inline constexpr float corridorCosine = 0.71F;

/// A ray that leaves a face and meets `next` can have met only these others on its way.
struct Corridor {
    int next = -1;
    std::vector<int> others;
    /// Whether `next` is a sphere or a plane of clear glass, with one medium beyond it.
    bool isPlain = false;
    int beyond = -1;         ///< That medium's volume, unless it is air.
    float radiusSquared = 0; ///< Of the part of `next` that this is true of.
};

/// The next clear face that shares the axis of a turned one, along that axis if `way` is 1 and
/// against it if −1. It is −1 if there is none.
[[nodiscard]] int nextOnAxis(std::span<const Face> faces, int face, int way);
/// False if `other` is certainly not in the corridor between two faces.
[[nodiscard]] bool mayLieBetween(const Face& from, const Face& to, const Face& other);
/// Whether two faces of glass lie on each other, as in a cemented lens.
[[nodiscard]] bool areCemented(const Face& face, const Face& other);
/// How far one face's origin is along another's axis, if they share it.
[[nodiscard]] std::optional<double> placeOnAxis(Vec3 origin, Vec3 axis, const Face& other);

} // namespace fanlight::optics::solid
