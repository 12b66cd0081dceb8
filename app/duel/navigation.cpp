#include "app/duel/navigation.h"

#include "app/duel/course.h"

namespace fanlight::duel {
namespace {

constexpr int turnsAhead = 4;

/// How many of the next `turns` turns the ship can survive if it starts with `order`.
int turnsSurvived(const Match& match, int turn, Ship ship, const Order& order, int turns) {
    const Course course = courseOf(ship, order);
    if (crashOn(course, match.crystals, wallsAt(turn)))
        return 0;
    ship.position = course.back().position;
    if (wallsAt(turn + 1) != wallsAt(turn))
        ship.position = pushedInside(match.crystals, wallsAt(turn + 1), ship.position);
    ship.heading = course.back().heading;
    ship.speed = order.speed;

    int best = 0;
    constexpr int fullTurn = 16'000;
    for (const int steer : {fullTurn, -fullTurn, 0, fullTurn / 3, -fullTurn / 3}) {
        if (best == turns - 1)
            break;
        const Order escape = legalised(ship, {steer, minSpeed});
        best = std::max(best, turnsSurvived(match, turn + 1, ship, escape, turns - 1));
    }
    return 1 + best;
}

} // namespace

std::vector<Order> spreadOfOrders(const Ship& ship, int turnsEachWay, int speeds) {
    const int slowest = legalised(ship, {.speed = minSpeed}).speed;
    const int fastest = legalised(ship, {.speed = maxSpeed}).speed;
    std::vector<Order> orders;
    for (int i = 0; i < speeds; ++i) {
        const int speed = slowest + (fastest - slowest) * i / (speeds - 1);
        for (int j = -turnsEachWay; j <= turnsEachWay; ++j)
            orders.push_back({turnLimit(ship.speed, speed) * j / turnsEachWay, speed});
    }
    return orders;
}

Order firstSafeOrder(const Match& match, int seat, std::span<const Order> preferred) {
    Order best = preferred.front();
    int longest = 0;
    for (const Order& order : preferred) {
        const int survived = turnsSurvived(match, match.turn, match.ships[seat], order, turnsAhead);
        if (survived > longest) {
            longest = survived;
            best = order;
        }
        if (longest == turnsAhead)
            break;
    }
    return best;
}

Order openingOrder(const Match& match, int seat) {
    const Ship& ship = match.ships[seat];
    std::vector<Order> orders = spreadOfOrders(ship, 12, 3);
    orders.push_back(holdCourse(ship));
    std::ranges::stable_sort(orders, {}, [&](const Order& order) {
        return std::pair(std::abs(order.speed - ship.speed), std::abs(order.turn));
    });
    return firstSafeOrder(match, seat, orders);
}

} // namespace fanlight::duel
