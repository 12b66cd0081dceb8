#pragma once

#include "app/puzzle/pieces.h"

namespace fanlight::puzzle {

inline constexpr optics::Box stage{{0, 0}, {6.4, 3.6}};
inline constexpr double targetRadius = 0.13;
inline constexpr double wallThickness = 0.1;
inline constexpr double sourceReach = 0.14;
/// The step that angles snap to, in degrees.
inline constexpr double detent = 5;

struct Target {
    Vec2 at;
    Hue hue = Hue::White;
    friend bool operator==(const Target&, const Target&) = default;
};

struct Source {
    Vec2 at;
    double aim = 0;       ///< In degrees.
    Hue hue = Hue::White; ///< It shines as white light would through a filter of this hue.
    double power = 1;
    friend bool operator==(const Source&, const Source&) = default;
};

/// All that the player cannot move.
struct Board {
    std::vector<Source> sources; ///< There is at least one.
    std::vector<Line> walls;
    std::vector<Target> targets;
    std::vector<Piece> fixed;
    friend bool operator==(const Board&, const Board&) = default;
};

struct Level {
    Board board;
    std::vector<Piece> solution;
    std::vector<Piece> spare; ///< In the inventory, but not in the solution.
    friend bool operator==(const Level&, const Level&) = default;
};

/// The pieces that a player is given, with nothing left of where they go or in what order.
[[nodiscard]] std::vector<Piece> listInventory(const Level& level);

/// What is left of an inventory. Empty if it does not hold all of `placed`.
[[nodiscard]] std::optional<std::vector<Piece>> leftOver(std::span<const Piece> inventory,
                                                         std::span<const Piece> placed);

[[nodiscard]] optics::Polygon slabOf(const Line& wall);
/// Its bodies are the placed pieces, the fixed ones, the walls and the sources' own filters. It has
/// no light or targets.
[[nodiscard]] optics::Scene buildScene(const Board& board, std::span<const Piece> placed);

/// The shortest move that frees a piece from what it overlaps most. Zero when it fits. Turning
/// never changes this, so a piece that has been put down can always be turned.
[[nodiscard]] Vec2 crowdingOf(const Piece& piece, const Board& board,
                              std::span<const Piece> others);
[[nodiscard]] inline bool fits(const Piece& piece, const Board& board,
                               std::span<const Piece> others) {
    return crowdingOf(piece, board, others) == Vec2{};
}
[[nodiscard]] bool allFit(const Board& board, std::span<const Piece> placed);

/// In [0, 360).
[[nodiscard]] double nearestDetent(double degrees);
/// Whether two line segments intersect.
[[nodiscard]] bool meet(const Line& a, const Line& b);

} // namespace fanlight::puzzle
