#pragma once

#include "model/questions/drawing/drawing_task.h"

namespace fanlight::questions {

/// One of the ways in which light leaves a surface.
struct Exit {
    /// From where the light arrived to where it leaves. A lens, a thin plate and a stretch of
    /// curving light are each crossed in one go, since a ruler cannot follow light inside them.
    Polyline passage;
    Vec2 direction;
    double share = 0; ///< Of the power that arrived.
    bool isReflected = false;
    int order = 0;
};

/// What the tracer finds that a ray meets next, and what it does there.
struct Meeting {
    enum class Kind : std::uint8_t { Nothing, Stop, Eye, Mirror, Face, Lens };
    Kind kind = Kind::Nothing;
    Vec2 at;
    Vec2 normal; ///< It faces the light that arrives.
    int part = -1;
    bool isTotal = false;    ///< It is a face, which reflects everything.
    std::vector<Exit> exits; ///< The brightest comes first.
};

/// It looks past anything that only dims the light, such as a filter.
[[nodiscard]] Meeting findMeeting(const DrawingTask& task, Vec2 from, Vec2 direction,
                                  double wavelength);
/// Just past an exit, so that a ray from there starts on the right side of the surface.
[[nodiscard]] Vec2 startAfter(const DrawingTask& task, const Exit& exit);

/// The brightest way that a ray takes, until it is stopped or has left the view.
[[nodiscard]] Polyline followTrueRay(const DrawingTask& task, Vec2 from, Vec2 direction,
                                     double wavelength);

} // namespace fanlight::questions
