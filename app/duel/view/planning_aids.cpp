#include "app/duel/view/planning_aids.h"

#include "app/duel/formats/texts.h"
#include "app/duel/view/explosions.h"
#include "app/kit/painting/colours.h"
#include "chapters/figure/stagecraft.h"
#include "chapters/figure/words.h"
#include "optics/random.h"

namespace fanlight::duel {

using namespace kit;
using chapters::Diagram;

using namespace optics;
using chapters::Role;

namespace {

void addDashes(Picture& picture, const Line& line, double period, Rgb colour) {
    const int count = std::max(1, static_cast<int>(distance(line.from, line.to) / period));
    for (int i = 0; i < count; ++i)
        picture.sparks.push_back({{mix(line.from, line.to, (i + 0.5) / count),
                                   mix(line.from, line.to, (i + 1.0) / count)},
                                  colour});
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
      crash(crashOn(course, match.crystals, wallsAt(match.turn))) {}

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
    Polygon reach = reachOf(match.ships[plan.seat]);
    std::ranges::transform(reach.points, reach.points.begin(), placed);
    Diagram diagram{
        .view = boxAround(reach).including(placed(plan.course.front().position)).grown(90 * unit)};
    diagram.outline(reach, {.ink = seatRole(plan.seat), .width = 1, .opacity = 0.35, .fill = 0.06});

    const Role role = plan.crash ? Role::Loss : seatRole(plan.seat);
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
    return diagram;
}

void addPlanningLight(Picture& picture, const Match& match, const Plan& plan) {
    for (int seat = 0; const Ship& ship : match.ships) {
        if (seat != plan.seat && ship.alive())
            addDashes(picture, {ship.position, courseOf(ship, holdCourse(ship)).back().position},
                      0.05, seatLight(seat) * 1.1);
        ++seat;
    }
    if (const Box next = wallsAt(match.turn + 1); next != wallsAt(match.turn))
        for (std::size_t side = 0; side < 4; ++side)
            addDashes(picture, outlineOf(next).side(side), 0.12, Rgb{1, 0.3, 0.15} * 0.5);

    // An armed laser sweeps from the first of these paths to the last.
    const Geometry geometry = chapters::geometryOf(picture);
    for (int step = plan.order.fire ? 0 : substepsPerTurn; step <= substepsPerTurn;
         step += substepsPerTurn / 2) {
        const Pose& pose = plan.course[std::min(step, plan.crash.value_or(step))];
        picture.sights.paths.push_back(
            traceSight(geometry, pose.position, pose.heading, 7, hullBody(match, plan.seat)));
    }
    picture.sights.colour = picture.sights.colour * (plan.order.fire ? 0.9 : 0.5);
    picture.sights.dust.insert(picture.sights.dust.end(), arenaDust().begin(), arenaDust().end());
}

} // namespace fanlight::duel
