#pragma once

#include "model/scene/document.h"
#include "optics/bitmap.h"

// What the small pictures beside screens and eyes share.
namespace fanlight::scene {

/// The top of a picture is the higher end, or the left end of a level line.
[[nodiscard]] Line uprightLineOf(const Line& line);
/// The side of a screen that faces away from the light.
[[nodiscard]] Vec2 behindOf(const Screen& screen, Vec2 lightFrom);
/// With large text the bench is small, and a picture must leave most of it free.
[[nodiscard]] double roomFor(const Canvas& canvas);
/// A box of this size at the first of the places where it is wholly in view.
[[nodiscard]] Box placedInView(const Canvas& canvas, Vec2 size, const std::vector<Vec2>& centres);
/// As `placedInView`, but it steps further off sooner than cover a part or another picture.
[[nodiscard]] Box placedClear(const Canvas& canvas, const Document& document, Vec2 size,
                              const std::vector<Vec2>& centres);
/// Lists an inset in the diagram, and returns its box: `usual`, unless someone has moved it.
[[nodiscard]] Box addInset(const Canvas& canvas, const Document& document, int part,
                           const Box& usual);
void drawPicture(const Canvas& canvas, const optics::Bitmap& picture, const Box& box,
                 const Polygon& frame);
/// How many parts, and pictures that are already placed, a picture there would hide.
[[nodiscard]] int countCovered(const Canvas& canvas, const Document& document, const Box& place);

} // namespace fanlight::scene
