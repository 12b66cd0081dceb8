#include "app/duel/view/planning_aids.h"

#include "app/duel/formats/texts.h"
#include "app/duel/view/dashes.h"
#include "app/duel/view/explosions.h"
#include "app/kit/painting/colours.h"
#include "model/drawing/inked_light.h"
#include "model/text/words.h"
#include "optics/random.h"

namespace fanlight::duel {

using model::Diagram;

using namespace optics;
using model::Role;

namespace {

constexpr double sightRange = 9;

/// Everyone else is taken to hold course.
std::vector<Ship> shipsAt(const Match& match, const Plan& plan, int substep) {
    std::vector<Ship> ships = match.ships;
    for (int seat = 0; Ship & ship : ships) {
        const Pose pose = seat++ == plan.seat
                              ? plan.course[std::min(substep, plan.crash.value_or(substep))]
                              : courseOf(ship, holdCourse(ship))[substep];
        ship.position = pose.position;
        ship.heading = pose.heading;
    }
    return ships;
}

/// Evenly timed lines, so the beam dwells longest where they crowd together.
void addSweep(Picture& picture, const Match& match, const Plan& plan) {
    constexpr int stride = 8;
    Geometry geometry(picture.scene);
    for (int substep = 0; substep <= plan.crash.value_or(substepsPerTurn); substep += stride) {
        const std::vector<Ship> ships = shipsAt(match, plan, substep);
        geometry.setDiscs(hullsOf(match, ships));
        const Ship& own = ships[plan.seat];
        for (const SightLeg& leg : traceSight(geometry, own.position, own.heading, sightRange,
                                              hullBody(match, plan.seat)))
            picture.sparks.push_back(
                {leg.path,
                 picture.sights.colour * ((substep == substepsPerTurn ? 0.5 : 0.09) * leg.power)});
    }
}

/// The real beam at the chosen moment, dimmed, with a ghost where each ship will be.
void addMoment(Picture& picture, const Match& match, const Plan& plan) {
    const std::vector<Ship> ships = shipsAt(match, plan, plan.substep);
    picture.hulls = hullsOf(match, ships);
    const Ship& own = ships[plan.seat];
    picture.scene.lasers.push_back(
        shownShipLaser(own.position, own.heading, hullBody(match, plan.seat)));
    picture.look = {.exposure = 0.9, .streak = false, .flares = false};
    for (int seat = 0; seat < match.seats(); ++seat)
        if (ships[seat].alive())
            addGhost(picture, ships[seat].position, seatLight(seat) * 1.2);
}

const std::vector<Glow>& arenaDust() {
    static const std::vector<Glow> dust = [] {
        Random random(1);
        std::vector<Glow> all;
        for (int i = 0; i < 1600; ++i) {
            const double x = random.between(0, arenaBox.max.x);
            const double y = random.between(0, arenaBox.max.y);
            const bool wisp = i % 32 == 0;
            all.push_back({{{x, y}, (wisp ? 0.4 : 0.013) * random.between(0.7, 1.3)},
                           white * (wisp ? 0.05 : 0.9)});
        }
        return all;
    }();
    return dust;
}

} // namespace

Plan::Plan(const Match& match, int seat, const Order& order)
    : seat(seat), order(order), course(courseOf(match.ships[seat], order)),
      crash(crashOn(course, match.crystals, wallsAt(match.turn))) {
    if (!order.fire)
        return;
    forecast = forecastOf(match, seat, order);
    substep = forecast.peakSubstep.value_or(substepsPerTurn);
    const Vec2 ahead = directionAt(course.back().heading);
    // The further out it is, the finer the aim. It stays inside the walls, where it can be reached.
    for (double reach = match.ships[seat].isMoored() ? 0.6 : 1.5; reach > 0.3 && !aimHandle;
         reach -= 0.02)
        if (const Vec2 place = course.back().position + ahead * reach;
            arenaBox.grown(-0.05).contains(place))
            aimHandle = place;
}

double shipRadius(const ArenaCamera& camera, double unit) {
    return std::max(15 * unit,
                    camera.isTilted() ? 0 : 1.55 * hullRadius * camera.viewport().scale());
}

Diagram courseDiagram(const Match& match, const Plan& plan, const ArenaCamera& camera,
                      double unit) {
    const auto placed = std::bind_front(&ArenaCamera::toOverlay, &camera);
    const auto stretch = [&](int first, int last) {
        std::vector<Vec2> points;
        for (int step = first; step <= last; ++step)
            points.push_back(placed(plan.course[step].position));
        return points;
    };
    const auto addAim = [&](Diagram& diagram) {
        if (!plan.aimHandle)
            return;
        const Vec2 aim = placed(*plan.aimHandle);
        diagram.handles.push_back({aim});
        diagram.label(aim + Vec2{0, 12 * unit}, tr("Aim"), Role::Accent, {0, 1});
        diagram.view =
            diagram.view.including(aim + Vec2{50, 50} * unit).including(aim - Vec2{50, 50} * unit);
    };
    if (match.ships[plan.seat].isMoored()) {
        Diagram diagram{.view = boxAround(Circle{placed(plan.course.front().position), unit})};
        addAim(diagram);
        return diagram;
    }
    Polygon reach = reachOf(match.ships[plan.seat]);
    std::ranges::transform(reach.points, reach.points.begin(), placed);
    Diagram diagram{
        .view = boxAround(reach).including(placed(plan.course.front().position)).grown(90 * unit)};
    diagram.outline(reach,
                    {.ink = kit::seatRole(plan.seat), .width = 1, .opacity = 0.35, .fill = 0.06});

    const Role role = plan.crash ? Role::Loss : kit::seatRole(plan.seat);
    diagram.path(stretch(0, plan.crash.value_or(substepsPerTurn)), {.ink = role, .width = 2.5});
    const Pose& end = plan.course.back();
    const Vec2 tip = placed(end.position);
    const Vec2 facing = optics::unit(placed(end.position + directionAt(end.heading) * 0.01) - tip);
    diagram.line(tip + facing * (12 * unit), tip + facing * (27 * unit),
                 {.ink = Role::Accent, .width = 2, .arrow = true});
    if (plan.crash) {
        diagram.path(stretch(*plan.crash, substepsPerTurn),
                     {.ink = role, .width = 1.5, .opacity = 0.5, .dashed = true});
        const Vec2 point = placed(plan.course[*plan.crash].position);
        for (const Vec2 arm : {Vec2{7, 7}, Vec2{7, -7}})
            diagram.line(point - arm * unit, point + arm * unit, {.ink = role, .width = 3});
        diagram.label(point + Vec2{0, 14 * unit}, tr("Crash"), role, {0, 1});
    }
    diagram.handles.push_back({tip});
    addAim(diagram);
    return diagram;
}

void addPlanningLight(Picture& picture, const Match& match, const Plan& plan) {
    for (int seat = 0; const Ship& ship : match.ships) {
        if (seat != plan.seat && ship.alive() && !ship.isMoored())
            addDashes(picture, {ship.position, courseOf(ship, holdCourse(ship)).back().position},
                      0.05, seatLight(seat) * 1.1);
        ++seat;
    }
    if (const Box next = wallsAt(match.turn + 1); next != wallsAt(match.turn))
        for (std::size_t side = 0; side < 4; ++side)
            addDashes(picture, outlineOf(next).side(side), 0.12, Rgb{1, 0.3, 0.15} * 0.5);

    if (plan.order.fire) {
        if (!match.ships[plan.seat].isMoored())
            addSweep(picture, match, plan);
        return addMoment(picture, match, plan);
    }
    // A lesson in steering has no use for the sight.
    if (match.hasDarkWalls)
        return;
    const Pose& pose = plan.course[plan.crash.value_or(substepsPerTurn)];
    picture.sights.paths.push_back(traceSight(model::buildGeometry(picture), pose.position,
                                              pose.heading, 7, hullBody(match, plan.seat)));
    picture.sights.colour = picture.sights.colour * 0.5;
    picture.sights.dust.insert(picture.sights.dust.end(), arenaDust().begin(), arenaDust().end());
}

} // namespace fanlight::duel
