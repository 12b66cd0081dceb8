#pragma once

#include "app/puzzle/scoring.h"
#include "model/drawing/diagram.h"

// A board as glowing light, and as the marks that are painted over it.
namespace fanlight::puzzle {

/// The stage, and a margin.
inline constexpr optics::Box stageInView = stage.grown(0.05);

[[nodiscard]] optics::Rgb lightOf(Hue hue);

[[nodiscard]] optics::Picture boardPicture(const Board& board, std::span<const Piece> placed,
                                           const Lighting& lighting, const optics::Box& view);
/// `progress` runs from 0 to 1.
void addCelebration(optics::Picture& picture, const Board& board, double progress);

/// The stage's edge, the sources, the targets and every piece.
[[nodiscard]] model::Diagram boardDiagram(const Board& board, std::span<const Piece> placed,
                                          const Lighting& lighting);
/// The same with its walls and beams in ink, for where there is no glowing light.
[[nodiscard]] model::Diagram boardSketch(const Board& board, std::span<const Piece> placed);

/// With `inked`, glass is filled in too.
void drawPiece(model::Diagram& diagram, const Piece& piece, bool inked);
void drawGhost(model::Diagram& diagram, const Piece& piece, model::Role role);
void drawSource(model::Diagram& diagram, const Source& source);
void drawTarget(model::Diagram& diagram, const Target& target, bool lit);
void drawWall(model::Diagram& diagram, const Line& wall);

[[nodiscard]] inline double dialRadius(const Piece& piece) {
    return piece.reach() + 0.17;
}
[[nodiscard]] optics::Vec2 dialKnob(const Piece& piece);
void drawDial(model::Diagram& diagram, const Piece& piece, bool turning);

} // namespace fanlight::puzzle
