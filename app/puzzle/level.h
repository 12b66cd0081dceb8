#pragma once

#include "optics/scene.h"

#include <cstdint>
#include <span>

namespace fanlight::puzzle {

using optics::Line;
using optics::Vec2;

inline constexpr optics::Box stage{{0, 0}, {6.4, 3.6}};
inline constexpr double targetRadius = 0.13;
inline constexpr double wallThickness = 0.1;
inline constexpr double sourceReach = 0.14;
/// The step that angles snap to, in degrees.
inline constexpr double detent = 5;

enum class Hue : std::uint8_t { White, Red, Green, Blue };

enum class Kind : std::uint8_t {
    Mirror,
    Prism,
    Corner, ///< A right-angle prism of ordinary glass.
    Splitter,
    Filter,
    Lens,
};

struct Piece {
    Kind kind = Kind::Mirror;
    Hue hue = Hue::White; ///< What a filter passes.
    Vec2 at;
    double angle = 0; ///< In degrees. A thin piece lies along it.

    [[nodiscard]] bool isLike(const Piece& other) const {
        return kind == other.kind && hue == other.hue;
    }
    [[nodiscard]] bool isGlass() const {
        return kind == Kind::Prism || kind == Kind::Corner || kind == Kind::Lens;
    }
    /// The radius of its bounding circle.
    [[nodiscard]] double reach() const {
        return kind == Kind::Lens ? 0.45 : isGlass() ? 0.33 : 0.26;
    }
    friend bool operator==(const Piece&, const Piece&) = default;
};

struct Target {
    Vec2 at;
    Hue hue = Hue::White;
    friend bool operator==(const Target&, const Target&) = default;
};

/// All that the player cannot move.
struct Board {
    Vec2 source;
    double aim = 0; ///< In degrees.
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
[[nodiscard]] std::vector<Piece> inventoryOf(const Level& level);

/// What is left of an inventory. Empty if it does not hold all of `placed`.
[[nodiscard]] std::optional<std::vector<Piece>> leftOver(std::span<const Piece> inventory,
                                                         std::span<const Piece> placed);

[[nodiscard]] optics::Body bodyOf(const Piece& piece);
[[nodiscard]] optics::Polygon slabOf(const Line& wall);
/// Its bodies are the placed pieces, the fixed ones and the walls. It has no light or targets.
[[nodiscard]] optics::Scene sceneOf(const Board& board, std::span<const Piece> placed);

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
