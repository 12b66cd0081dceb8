#pragma once

#include "model/questions/drawing/meeting.h"
#include "model/questions/slips.h"

namespace fanlight::questions {

/// A ray may point this far from the true direction. A short one is allowed a little more.
inline constexpr Radians directionTolerance = optics::radians(2.5);

/// Where a drawn ray rightly meets a surface.
struct DrawnTurn {
    Vec2 at;
    Vec2 normal;
    int part = -1;
    bool needsNormal = false;
    Vec2 in;
    Vec2 out;
};

struct RayCheck {
    Polyline points;
    Slip slip = Slip::None;
    Vec2 at;                     ///< Where it goes wrong, or else where it ends.
    std::optional<Vec2> trueWay; ///< How light would go on from there.
    int source = -1;             ///< An index among the task's.
    Line launch;                 ///< Its first leg.
    std::vector<DrawnTurn> turns;
    Line last; ///< The last leg that is right.
    /// It has been followed through all that it meets in view.
    bool isComplete = false;
    /// Somewhere it takes the weak way, as a reflection in a window does.
    bool isFaint = false;
    bool entersEye = false;

    [[nodiscard]] bool isRight() const { return slip == Slip::None; }
};

/// Each turn is judged from the way that the ray was drawn arriving, so small errors do not add up.
[[nodiscard]] RayCheck checkRay(const DrawingTask& task, Polyline points);

/// The same for the true path of one of the given rays.
[[nodiscard]] RayCheck checkTrueRay(const DrawingTask& task, int given);

} // namespace fanlight::questions
