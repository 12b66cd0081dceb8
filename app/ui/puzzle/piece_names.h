#pragma once

#include "app/puzzle/scoring.h"

#include <QString>

// Pieces and targets in words.
namespace fanlight::ui {

/// Such as "mirror/white" or "filter/red". It is how QML refers to a kind of piece.
[[nodiscard]] QString idOf(const puzzle::Piece& piece);
/// Empty for anything but an id. More may follow it, after another slash.
[[nodiscard]] std::optional<puzzle::Piece> pieceWithId(const QString& id);

[[nodiscard]] QString nameOf(const puzzle::Piece& piece);
[[nodiscard]] QString targetName(puzzle::Hue hue);
/// Why light that reaches a target does not light it. Empty if it does, or none reaches it.
[[nodiscard]] QString shortfallOf(const puzzle::Target& target, const puzzle::Reading& reading);

/// For a screen reader.
[[nodiscard]] QString describe(const puzzle::Board& board, std::span<const puzzle::Piece> placed,
                               const puzzle::Lighting& lighting);

} // namespace fanlight::ui
