#include "app/duel/ship.h"

namespace fanlight::duel {

double thrustAt(int speed) {
    return std::clamp(static_cast<double>(speed - idleSpeed) / (maxSpeed - idleSpeed), 0.0, 1.0);
}

double chargeGainAt(int speed) {
    return 0.5 * (1 - thrustAt(speed));
}

int turnLimit(int fromSpeed, int toSpeed) {
    // 1.60 × (1 − 0.55 × mean speed / top speed) radians, in whole numbers and rounded down.
    return (16'000 * maxSpeed - 4'400 * (fromSpeed + toSpeed)) / maxSpeed;
}

Order holdCourse(const Ship& ship) {
    return {.speed = ship.speed};
}

Order legalised(const Ship& ship, Order order) {
    const int speed = ship.isMoored()
                          ? 0
                          : std::clamp(order.speed, std::max(minSpeed, ship.speed - maxSpeedChange),
                                       std::min(maxSpeed, ship.speed + maxSpeedChange));
    const int limit = turnLimit(ship.speed, speed);
    return {std::clamp(order.turn, -limit, limit), speed, order.fire && ship.canFire()};
}

void hurt(Ship& ship, double damage, Cause cause) {
    const double onShield = std::min(ship.shield, damage);
    ship.shield -= onShield;
    ship.hull = std::max(0.0, ship.hull - (damage - onShield));
    if (ship.hull == 0 && ship.alive())
        ship.death = cause;
}

} // namespace fanlight::duel
