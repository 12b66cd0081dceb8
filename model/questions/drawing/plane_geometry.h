#pragma once

#include "optics/angles.h"
#include "optics/shapes.h"

// What a ruler and a protractor measure.
namespace fanlight::questions {

using optics::Line, optics::Radians, optics::Vec2;

/// Anticlockwise.
[[nodiscard]] inline Radians turnBetween(Vec2 from, Vec2 to) {
    return optics::angleOf({dot(from, to), cross(from, to)});
}
[[nodiscard]] inline Radians angleBetween(Vec2 a, Vec2 b) {
    return std::abs(turnBetween(a, b));
}
/// Between two lines, whichever way each runs.
[[nodiscard]] inline Radians acuteAngleBetween(Vec2 a, Vec2 b) {
    return std::min(angleBetween(a, b), angleBetween(a, -b));
}
[[nodiscard]] inline Vec2 turned(Vec2 way, Radians angle) {
    return rotated(way, optics::directionAt(angle));
}
[[nodiscard]] inline Vec2 spanOf(const Line& line) {
    return line.to - line.from;
}

[[nodiscard]] inline Vec2 nearestOn(const Line& line, Vec2 point) {
    const double square = dot(spanOf(line), spanOf(line));
    return square == 0 ? line.from
                       : mix(line.from, line.to,
                             std::clamp(dot(point - line.from, spanOf(line)) / square, 0.0, 1.0));
}
/// From the line, continued without end.
[[nodiscard]] inline double offsetFrom(const Line& line, Vec2 point) {
    return line.from == line.to ? distance(line.from, point)
                                : std::abs(cross(unit(spanOf(line)), point - line.from));
}

/// Where two lines would cross if they had no ends. It is empty if they are parallel.
[[nodiscard]] inline std::optional<Vec2> crossingOf(const Line& a, const Line& b) {
    const double turn = cross(spanOf(a), spanOf(b));
    if (std::abs(turn) <= 1e-9 * length(spanOf(a)) * length(spanOf(b)))
        return std::nullopt;
    return a.from + spanOf(a) * (cross(b.from - a.from, spanOf(b)) / turn);
}

} // namespace fanlight::questions
