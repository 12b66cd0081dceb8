#pragma once

#include "app/puzzle/level.h"
#include "optics/steps.h"

namespace fanlight::puzzle {

/// How far any one piece of a solution can be out: about five pixels in the smallest window.
inline constexpr double placeSlack = 0.03;
inline constexpr double angleSlack = 0.5;

/// In the order that they are looked for.
enum class Flaw : std::uint8_t {
    Crowded,
    Unsolved,
    SolvedWhenEmpty,
    IdlePiece, ///< The solution works without one of its pieces.
    Fiddly,    ///< The solution fails if a piece is out by the slack above.
    Shortcut,
};

/// Only the flaws that would make a level unplayable.
[[nodiscard]] std::optional<Flaw> flawInProof(const Level& level);
/// All that can be checked exactly, which is everything but a shortcut.
[[nodiscard]] std::optional<Flaw> flawInSolution(const Level& level);
/// A solution with fewer pieces, if the solver finds one.
[[nodiscard]] std::optional<std::vector<Piece>> shortcutIn(const Level& level);
[[nodiscard]] optics::Steps<std::optional<std::vector<Piece>>> shortcutInSteps(Level level);
[[nodiscard]] std::optional<Flaw> flawIn(const Level& level);

/// How many placings the solver tries for each time that it solves the level.
[[nodiscard]] int measureEffort(const Level& level);

} // namespace fanlight::puzzle
