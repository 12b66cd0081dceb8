#pragma once

#include "app/duel/course.h"
#include "app/duel/match.h"
#include "optics/random.h"

namespace fanlight::duel {

/// A guess at what another ship will do.
struct Forecast {
    Forecast(const Match& match, int seat, const Order& order, double chance);

    int seat;
    Order order;
    Course course;
    double chance;
    Ship after;    ///< The ship at the start of the next turn.
    Course onward; ///< Its next turn, if it then flies straight on.
};

struct Choice {
    Order order;
    double value = 0; ///< In points of damage.
};

/// A bot fires only if it expects to do at least this much damage.
inline constexpr double worthFiring = 5;

/// Sorts the choices by falling value.
void rank(std::vector<Choice>& choices);

/// The first of `ranked` after which the ship can still avoid a crash.
[[nodiscard]] Order bestSafe(const Match& match, int seat, std::span<const Choice> ranked);

/// Straight on, or as nearly straight as is safe.
[[nodiscard]] Order likelyOrder(const Match& match, int seat);

[[nodiscard]] Ship shipAfter(Ship ship, const Order& order, const Course& course);
[[nodiscard]] bool rams(const Course& a, const Course& b);

/// How well placed a ship is for the next turn: near a target, and pointing ahead of it.
[[nodiscard]] double promiseOf(const Pose& own, std::span<const Forecast> others);

/// The most damage that `ship` can expect to do in the turn after this one.
[[nodiscard]] double nextShot(const Match& match, const Ship& ship,
                              std::span<const Forecast> others);

} // namespace fanlight::duel
