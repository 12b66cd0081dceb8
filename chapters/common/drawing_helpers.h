#pragma once

#include "chapters/content.h"

// Shapes and ships that several figures draw.
namespace fanlight::chapters {

/// Of a crystal in the middle of the arena's range.
inline constexpr Cauchy typicalCrystal{1.39, 0.06};

/// Stands on its base, with its apex up and sides of length `side`.
[[nodiscard]] Polygon prismOutline(Radians apex, double side, Vec2 centre = {});

struct Ship {
    Vec2 centre;
    Radians heading = 0;
    Role role = Role::Enemy; ///< The reader's own ship fires.
};

/// On a bench, a hull is a round absorber.
void addShips(scene::Document& bench, std::span<const Ship> ships);
/// Draws the last bodies of a diagram's light as those ships.
void drawShips(Diagram& diagram, std::span<const Ship> ships);

} // namespace fanlight::chapters
