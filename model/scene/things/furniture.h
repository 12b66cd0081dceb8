#pragma once

#include "optics/solid/world.h"

// Surroundings, so that glass has something to bend and mirrors something to show.
namespace fanlight::scene {

/// A dark sky with two soft lamps in it.
[[nodiscard]] optics::solid::Paint dimRoom();
/// A chequered top with these half-sides, which fades away toward its edge.
void addTable(optics::solid::World& world, optics::Vec3 centre, optics::Vec3 right,
              optics::Vec3 back, double brightness);

} // namespace fanlight::scene
