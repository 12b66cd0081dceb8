#pragma once

#include "model/drawing/diagram.h"

// A still life. Its shading and shadows are painted on, so every part of it simply glows.
namespace fanlight::scene {

/// The line stands on the table, and the fruit faces to the right of it.
void addFruitTable(optics::solid::World& world, const optics::Line& footToTip,
                   const optics::solid::Paint& glow);
/// The nearest fruit, from the side.
void drawFruitTable(model::Diagram& diagram, const optics::Line& footToTip);

} // namespace fanlight::scene
