#pragma once

#include "model/drawing/diagram.h"

// The flat pictures that there are to look at. Each is painted once, when it is first wanted.
namespace fanlight::scene {

enum class Pattern : std::uint8_t { Dot, Chart, Grid, Print, Moon, Lights };

[[nodiscard]] const optics::solid::SharedTexture& textureOf(Pattern pattern);
/// A square that stands on a line of the page. `glow` says what light it gives off.
void addPattern(optics::solid::World& world, Pattern pattern, const optics::Line& footToTip,
                const optics::solid::Paint& glow);
/// A small, rough copy.
void drawPattern(model::Diagram& diagram, Pattern pattern, const optics::Box& box);

} // namespace fanlight::scene
