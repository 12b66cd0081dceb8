#pragma once

#include "model/drawing/diagram.h"

// The shapes of the things that give off light, flat and solid.
namespace fanlight::model {

enum class Sprite : std::uint8_t { Arrow, Candle, Letter, Straw, Dot };

struct SpriteStyle {
    Ink ink;             ///< Of a sprite that has no colours of its own.
    double strength = 1; ///< An image is fainter than its object.
    bool dashed = false;
    bool mirrored = false;
};

/// `pixel` is a pixel's size in the scene.
void drawSprite(Diagram& diagram, double pixel, Sprite sprite, const optics::Line& footToTip,
                const SpriteStyle& style);
/// The same thing in three dimensions. `glow` says what light it gives off.
void addSprite(optics::solid::World& world, Sprite sprite, const optics::Line& footToTip,
               const optics::solid::Paint& glow);

} // namespace fanlight::model
