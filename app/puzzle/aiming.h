#pragma once

#include "app/puzzle/scoring.h"
#include "optics/random.h"

// Putting one piece in a beam, as the generator and the solver both do.
namespace fanlight::puzzle {

/// A piece that is turned to meet a beam, and can still slide along it.
struct Stance {
    Piece piece; ///< Its place is relative to a point on the beam.
    Vec2 exit;   ///< Where the brightest ray of the hue leaves, likewise.
    Vec2 heading;
};

/// At a random detent. Empty when, at that one, the piece would do nothing useful.
[[nodiscard]] std::optional<Stance> randomStance(Piece piece, Vec2 incoming, Hue hue,
                                                 optics::Random& random);

[[nodiscard]] bool isInSight(const Board& board, const Line& line);

template <class Things>
[[nodiscard]] auto& anyOf(Things& things, optics::Random& random) {
    return things[random.whole(0, static_cast<int>(std::size(things)) - 1)];
}

} // namespace fanlight::puzzle
