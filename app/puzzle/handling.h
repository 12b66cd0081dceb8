#pragma once

#include "app/puzzle/level.h"

// Picking, placing and hinting at pieces.
namespace fanlight::puzzle {

/// The piece at the nearest place where it fits. Empty when there is none nearby.
[[nodiscard]] std::optional<Piece> settled(Piece piece, const Board& board,
                                           std::span<const Piece> others);

/// The piece whose reach covers a place, or the nearest such.
[[nodiscard]] std::optional<int> pieceAt(std::span<const Piece> placed, Vec2 place);
/// The same, with every reach at least `leastReach`.
[[nodiscard]] std::optional<int> pieceAt(std::span<const Piece> placed, Vec2 place,
                                         double leastReach);

/// Whether two pieces look the same and stand in the same place.
[[nodiscard]] bool coincide(const Piece& a, const Piece& b);

/// The first piece of the stored solution that is not in its place yet.
[[nodiscard]] std::optional<Piece> hintFor(const Level& level, std::span<const Piece> placed);

/// Moves every piece that the solution does not need to the spare pieces.
[[nodiscard]] Level withIdleSpared(Level level);

} // namespace fanlight::puzzle
