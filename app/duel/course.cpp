#include "app/duel/course.h"

namespace fanlight::duel {

using namespace optics;

namespace {

Vec2 endOf(const Ship& ship, const Order& order) {
    return courseOf(ship, order).back().position;
}

} // namespace

Course courseOf(const Ship& ship, const Order& order) {
    Course course;
    course[0] = {ship.position, ship.heading};
    const Radians turn = order.turn * tick;
    if (ship.isMoored()) {
        course.fill({ship.position, ship.heading + turn});
        return course;
    }
    const Vec2 stepTurn = directionAt(turn / substepsPerTurn);
    // Each substep moves at the heading and speed of its own middle.
    Vec2 direction = directionAt(ship.heading + turn / (2 * substepsPerTurn));
    for (int step = 1; step <= substepsPerTurn; ++step) {
        const double speed = tick * mix(ship.speed, order.speed, (step - 0.5) / substepsPerTurn);
        course[step] = {course[step - 1].position + direction * (speed / substepsPerTurn),
                        ship.heading + turn * step / substepsPerTurn};
        direction = rotated(direction, stepTurn);
    }
    return course;
}

std::optional<int> crashOn(const Course& course, std::span<const Crystal> crystals,
                           const Box& walls) {
    for (int step = 1; step <= substepsPerTurn; ++step)
        if (touches(crystals, walls, course[step].position, crashRadius))
            return step;
    return std::nullopt;
}

Order orderToward(const Ship& ship, Vec2 target) {
    Order best = holdCourse(ship);
    double nearest = distance(endOf(ship, best), target);
    for (int step = 4096; step > 0;) {
        const Order centre = best;
        for (const int turn : {-1, 0, 1}) {
            for (const int speed : {-1, 0, 1}) {
                const Order order =
                    legalised(ship, {centre.turn + 4 * turn * step, centre.speed + speed * step});
                if (const double miss = distance(endOf(ship, order), target); miss < nearest) {
                    nearest = miss;
                    best = order;
                }
            }
        }
        if (best == centre)
            step /= 2;
    }
    return best;
}

Order orderFacing(const Ship& ship, Order order, Vec2 target) {
    // Turning moves the end of the course too, so the aim is corrected by halves.
    for (int round = 0; round < 24; ++round) {
        const Pose end = courseOf(ship, order).back();
        order.turn +=
            static_cast<int>(wrapped(angleOf(target - end.position) - end.heading) / (2 * tick));
        order = legalised(ship, order);
    }
    return order;
}

Polygon reachOf(const Ship& ship) {
    constexpr int steps = 12;
    const int slowest = legalised(ship, {.speed = minSpeed}).speed;
    const int fastest = legalised(ship, {.speed = maxSpeed}).speed;
    Polygon outline;
    const auto add = [&](int turnSteps, int speedSteps) {
        const int speed = slowest + (fastest - slowest) * speedSteps / steps;
        const int turn = turnLimit(ship.speed, speed) * turnSteps / steps;
        outline.points.push_back(endOf(ship, {turn, speed}));
    };
    for (int i = -steps; i < steps; ++i)
        add(i, steps);
    for (int i = steps; i > 0; --i)
        add(steps, i);
    for (int i = steps; i > -steps; --i)
        add(i, 0);
    for (int i = 0; i < steps; ++i)
        add(-steps, i);
    return outline;
}

} // namespace fanlight::duel
