#pragma once

#include "optics/scene.h"

// How light becomes damage. The chapters and the duel both take it from here.
namespace fanlight::optics {

inline constexpr int substepsPerTurn = 96;
inline constexpr double turnMilliseconds = 4000;
inline constexpr double substepMilliseconds = turnMilliseconds / substepsPerTurn;

inline constexpr int damageRays = 16;
inline constexpr double beamWaist = 0.0101;
inline constexpr double beamPower = 1.5525;
inline constexpr double muzzleReach = 0.0258;
inline constexpr double hullRadius = 0.046;

// [damage]
/// There is no other damage table.
constexpr double damageFrom(double arrivingPower, double milliseconds) {
    return arrivingPower * milliseconds * 0.026;
}
// [/damage]

/// The damage pass's beam, from a ship whose hull is the body `hull`.
inline Laser shipLaser(Vec2 centre, Radians heading, int hull) {
    return {.at = centre + directionAt(heading) * muzzleReach,
            .angle = heading,
            .power = beamPower,
            .rays = damageRays,
            .waist = beamWaist,
            .housing = hull};
}

/// The same beam for the display pass, where the drawn core stands in for its waist.
inline Laser shownShipLaser(Vec2 centre, Radians heading, int hull) {
    Laser laser = shipLaser(centre, heading, hull);
    laser.rays = usualWhiteRays;
    laser.waist = 0;
    return laser;
}

} // namespace fanlight::optics
