#pragma once

#include "optics/angles.h"

#include <cstdint>
#include <optional>

namespace fanlight::duel {

using optics::Radians;
using optics::Vec2;

/// Speeds and orders are whole numbers of ticks: ten-thousandths of a unit a turn, or of a radian.
inline constexpr double tick = 1e-4;
inline constexpr int minSpeed = 1280;
inline constexpr int maxSpeed = 7700;
inline constexpr int maxSpeedChange = 2640;
/// Up to this speed the engine draws nothing, and the laser charges fastest.
inline constexpr int idleSpeed = 2464;

inline constexpr double fullShield = 100;
inline constexpr double fullHull = 100;
inline constexpr double crashRadius = 0.028;

enum class Cause : std::uint8_t { Laser, Crash, Ram, Collapse };

struct Order {
    int turn = 0; ///< Anticlockwise.
    int speed = minSpeed;
    bool fire = false;
    friend bool operator==(const Order&, const Order&) = default;
};

struct Ship {
    Vec2 position;
    Radians heading = 0;
    int speed = maxSpeed * 45 / 100;
    double shield = fullShield;
    double hull = fullHull;
    double charge = 0.3;
    std::optional<Cause> death;

    [[nodiscard]] bool alive() const { return !death; }
    /// Only a lesson has such a ship. It stays where it is, and turns before it fires.
    [[nodiscard]] bool isMoored() const { return speed == 0; }
    [[nodiscard]] bool canFire() const { return charge >= 1; }
};

/// From 0 to 1.
[[nodiscard]] double thrustAt(int speed);
[[nodiscard]] double chargeGainAt(int speed);

/// The sharpest turn, in ticks, for a ship going from one speed to another.
[[nodiscard]] int turnLimit(int fromSpeed, int toSpeed);

/// What a ship does with no order.
[[nodiscard]] Order holdCourse(const Ship& ship);

/// The nearest order that this ship can carry out.
[[nodiscard]] Order legalised(const Ship& ship, Order order);

/// Takes damage on the shield and then the hull, and dies of `cause` if nothing is left.
void hurt(Ship& ship, double damage, Cause cause);

} // namespace fanlight::duel
