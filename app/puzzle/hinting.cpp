#include "app/puzzle/hinting.h"

#include "app/puzzle/scoring.h"
#include "app/puzzle/solver.h"

namespace fanlight::puzzle {

namespace {

/// Puts a player's piece in the place of a stored one, if the solution still works.
bool standsIn(const Piece& own, std::vector<Piece>& solution, std::span<const Piece> placed,
              const Board& board) {
    for (Piece& stored : solution) {
        if (!stored.isLike(own) || std::ranges::count(placed, stored) > (stored == own ? 1 : 0))
            continue;
        const Piece before = std::exchange(stored, own);
        if (allFit(board, solution) && solves(board, solution))
            return true;
        stored = before;
    }
    return false;
}

/// The solver's way on from the pieces that light reaches, which stay where they are.
std::optional<std::vector<Piece>> completionOf(const Level& level, std::span<const Piece> placed) {
    const Lighting lighting(level.board, placed);
    std::vector<Piece> kept;
    for (int i = 0; i < std::ssize(placed); ++i)
        if (std::ranges::count(lighting.beams(), i, &Beam::to) > 0)
            kept.push_back(placed[i]);
    const auto left = leftOver(listInventory(level), kept);
    if (kept.empty() || !left)
        return std::nullopt;
    Board board = level.board;
    board.fixed.insert(board.fixed.end(), kept.begin(), kept.end());
    // The player is waiting, so the search is short.
    const auto found = search(board, *left, static_cast<int>(left->size()), 1200, 1).found;
    if (!found)
        return std::nullopt;
    kept.insert(kept.end(), found->begin(), found->end());
    return kept;
}

} // namespace

std::vector<Piece> solutionNear(const Level& level, std::span<const Piece> placed) {
    std::vector<Piece> solution = level.solution;
    bool keepsAll = true;
    for (const Piece& own : placed)
        keepsAll = standsIn(own, solution, placed, level.board) && keepsAll;
    return keepsAll ? solution : completionOf(level, placed).value_or(solution);
}

optics::Circle regionRound(const Piece& piece) {
    const Vec2 shift = optics::directionAt(40 * piece.at.x + 17 * piece.at.y) * 0.3;
    return {stage.grown(-0.3).clamp(piece.at + shift), 0.62};
}

} // namespace fanlight::puzzle
