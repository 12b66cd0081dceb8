#pragma once

#include "app/duel/course.h"
#include "app/duel/match.h"
#include "app/duel/shot_forecast.h"
#include "app/duel/view/arena_camera.h"
#include "model/drawing/diagram.h"

// What a player is shown while choosing an order.
namespace fanlight::duel {

struct Plan {
    Plan(const Match& match, int seat, const Order& order);

    int seat;
    Order order;
    Course course;
    std::optional<int> crash;
    ShotForecast forecast;                 ///< Nothing unless the laser is armed.
    int substep = optics::substepsPerTurn; ///< The moment that the ghosts and the beam show.
    std::optional<Vec2> aimHandle;         ///< On the sight, where the sweep ends.
};

/// The course, its reach and any crash. Its units are the view's pixels, with y negated.
[[nodiscard]] model::Diagram courseDiagram(const Match& match, const Plan& plan,
                                           const ArenaCamera& camera, double unit);

/// The laser sight or its sweep, where the others are heading, and where the walls will stand next.
void addPlanningLight(optics::Picture& picture, const Match& match, const Plan& plan);

/// The radius that a ship is drawn at, in pixels: larger than its hull, so that it can be read.
[[nodiscard]] double shipRadius(const ArenaCamera& camera, double unit);

} // namespace fanlight::duel
