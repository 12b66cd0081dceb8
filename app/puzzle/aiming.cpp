#include "app/puzzle/aiming.h"

#include <map>

namespace fanlight::puzzle {

using namespace optics;

namespace {

const Geometry& aloneAtTheOrigin(Kind glass) {
    static const std::map<Kind, Geometry> all = [] {
        std::map<Kind, Geometry> each;
        for (const PieceType& type : pieceTypes())
            each.try_emplace(type.kind, Scene{.bounds = {Box{}.grown(2)},
                                              .bodies = {type.body({type.kind})},
                                              .ties = Ties::Version1});
        return each;
    }();
    return all.at(glass);
}

std::optional<Stance> throughGlass(const Piece& piece, Vec2 incoming, Hue hue) {
    const Vec2 turn = directionAt(radians(piece.angle));
    const Vec2 back{turn.x, -turn.y};
    thread_local Trace traced;
    traced.clear();
    trace(aloneAtTheOrigin(piece.kind),
          Bundle{{{rotated(-incoming - piece.at, back), rotated(incoming, back),
                   scoredWavelength(rayOf(hue))}}},
          {.maxDepth = 4, .minPower = 0.55}, traced);
    const Segment last = traced[traced.size() - 1];
    if (last.depth == 0 || last.ending != Ending::Escaped)
        return std::nullopt;
    return Stance{piece, piece.at + rotated(last.from, turn), rotated(last.direction, turn)};
}

} // namespace

std::optional<Stance> randomStance(Piece piece, Vec2 incoming, Hue hue, Random& random) {
    piece.angle = detent * random.whole(0, 71);
    const Vec2 along = directionAt(radians(piece.angle));
    if (piece.isGlass()) {
        piece.at = leftOf(incoming) * (random.between(-0.5, 0.5) * piece.reach());
        return throughGlass(piece, incoming, hue);
    }
    const bool passes = piece.type().form == PieceType::Form::Sheet;
    if (std::abs(cross(along, incoming)) < (passes ? 0.9 : 0.15))
        return std::nullopt;
    // Off centre, a mirror can take one colour from the edge of a fan.
    piece.at = hue == Hue::White || passes ? Vec2{} : along * random.between(-0.18, 0.18);
    return Stance{piece, {}, passes ? incoming : along * (2 * dot(incoming, along)) - incoming};
}

bool isInSight(const Board& board, const Line& line) {
    return std::ranges::none_of(board.walls, [&](const Line& wall) { return meet(wall, line); });
}

} // namespace fanlight::puzzle
