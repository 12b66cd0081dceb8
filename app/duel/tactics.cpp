#include "app/duel/tactics.h"

#include "app/duel/gunnery.h"
#include "app/duel/navigation.h"

namespace fanlight::duel {

using namespace optics;

Forecast::Forecast(const Match& match, int seat, const Order& order, double chance)
    : seat(seat), order(legalised(match.ships[seat], order)),
      course(courseOf(match.ships[seat], this->order)), chance(chance),
      after(shipAfter(match.ships[seat], this->order, course)),
      onward(courseOf(after, holdCourse(after))) {}

void rank(std::vector<Choice>& choices) {
    std::ranges::stable_sort(choices, std::greater{}, &Choice::value);
}

Order bestSafe(const Match& match, int seat, std::span<const Choice> ranked) {
    std::vector<Order> preferred;
    preferred.reserve(ranked.size());
    for (const Choice& choice : ranked)
        preferred.push_back(choice.order);
    return firstSafeOrder(match, seat, preferred);
}

Order likelyOrder(const Match& match, int seat) {
    const Ship& ship = match.ships[seat];
    std::vector<Order> orders = spreadOfOrders(ship, 3, 3);
    orders.push_back(holdCourse(ship));
    std::ranges::stable_sort(orders, {}, [&](const Order& order) {
        return std::abs(order.turn) + 2 * std::abs(order.speed - ship.speed);
    });
    return firstSafeOrder(match, seat, orders);
}

Ship shipAfter(Ship ship, const Order& order, const Course& course) {
    ship.position = course.back().position;
    ship.heading = course.back().heading;
    ship.speed = order.speed;
    ship.charge = std::min(1.0, (order.fire ? 0 : ship.charge) + chargeGainAt(order.speed));
    return ship;
}

bool rams(const Course& a, const Course& b) {
    for (int step = 0; step <= substepsPerTurn; step += 6)
        if (distance(a[step].position, b[step].position) < 3 * crashRadius)
            return true;
    return false;
}

double promiseOf(const Pose& own, std::span<const Forecast> others) {
    double best = -100;
    for (const Forecast& other : others) {
        const Vec2 end = other.course.back().position;
        const Vec2 toward = end + (end - other.course.front().position) * 0.3 - own.position;
        const double range = length(toward);
        const double offAxis = std::abs(wrapped(angleOf(toward) - own.heading));
        best = std::max(best,
                        22 / (1 + 6 * offAxis * offAxis) - 5 * offAxis - 9 * std::abs(range - 0.7));
    }
    return best;
}

double nextShot(const Match& match, const Ship& ship, std::span<const Forecast> others) {
    if (!ship.canFire())
        return 0;
    double best = 0;
    for (const Order& order : spreadOfOrders(ship, 6, 2)) {
        const Course course = courseOf(ship, order);
        double shot = 0;
        for (const Forecast& other : others)
            shot += other.chance * expectedDamage(match, course, other.onward, 0.2);
        best = std::max(best, shot);
    }
    return best;
}

} // namespace fanlight::duel
