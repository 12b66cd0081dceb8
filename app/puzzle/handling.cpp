#include "app/puzzle/handling.h"

#include "app/puzzle/scoring.h"

namespace fanlight::puzzle {

using namespace optics;

std::optional<Piece> settled(Piece piece, const Board& board, std::span<const Piece> others) {
    const Vec2 wanted = stage.clamp(piece.at);
    // Sliding along what is in the way feels smooth. Only a piece that is wedged has to jump.
    piece.at = wanted;
    for (int step = 0; step < 12; ++step) {
        const Vec2 push = crowdingOf(piece, board, others);
        if (push == Vec2{})
            return piece;
        piece.at = piece.at + push + unit(push) * 1e-6;
    }
    for (int ring = 1; ring <= 25; ++ring) {
        for (int spoke = 0; spoke < 24; ++spoke) {
            piece.at = wanted + directionAt(spoke * pi / 12) * (0.04 * ring);
            if (fits(piece, board, others))
                return piece;
        }
    }
    return std::nullopt;
}

std::optional<int> pieceAt(std::span<const Piece> placed, Vec2 place) {
    return pieceAt(placed, place, 0);
}

std::optional<int> pieceAt(std::span<const Piece> placed, Vec2 place, double leastReach) {
    const auto remoteness = [&](const Piece& piece) {
        return distance(piece.at, place) / std::max(piece.reach(), leastReach);
    };
    const auto nearest = std::ranges::min_element(placed, {}, remoteness);
    if (nearest == placed.end() || remoteness(*nearest) > 1.05)
        return std::nullopt;
    return static_cast<int>(nearest - placed.begin());
}

bool coincide(const Piece& a, const Piece& b) {
    return a.isLike(b) && distance(a.at, b.at) < 0.03 &&
           std::abs(std::remainder(a.angle - b.angle, a.type().period)) < 0.5;
}

std::optional<Piece> hintFor(const Level& level, std::span<const Piece> placed) {
    for (const Piece& wanted : level.solution)
        if (std::ranges::none_of(placed,
                                 [&](const Piece& piece) { return coincide(piece, wanted); }))
            return wanted;
    return std::nullopt;
}

Level withIdleSpared(Level level) {
    for (auto i = std::ssize(level.solution) - 1; i >= 0; --i) {
        std::vector<Piece> fewer = level.solution;
        fewer.erase(fewer.begin() + i);
        if (solves(level.board, fewer)) {
            level.spare.push_back(level.solution[i]);
            level.solution = std::move(fewer);
            i = std::ssize(level.solution);
        }
    }
    return level;
}

} // namespace fanlight::puzzle
