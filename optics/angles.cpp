#include "optics/angles.h"

namespace fanlight::optics {
namespace {

/// Taylor's series, which is exact to rounding for |x| ≤ π/4.
Vec2 smallDirection(double x) {
    double cosine = 1;
    double sine = 1;
    for (int n = 18; n >= 2; n -= 2) {
        cosine = 1 - cosine * (x * x / (n * (n - 1)));
        sine = 1 - sine * (x * x / (n * (n + 1)));
    }
    return {cosine, x * sine};
}

/// For a tangent from 0 to 1. Halving the angle twice makes Gregory's series converge quickly.
Radians smallAngle(double tangent) {
    for (int halving = 0; halving < 2; ++halving)
        tangent /= 1 + std::sqrt(1 + tangent * tangent);
    double sum = 0;
    for (int n = 23; n >= 1; n -= 2)
        sum = 1.0 / n - tangent * tangent * sum;
    return 4 * tangent * sum;
}

} // namespace

Vec2 directionAt(Radians angle) {
    const double quarters = std::floor(angle / (pi / 2) + 0.5);
    const Vec2 rest = smallDirection(angle - quarters * (pi / 2));
    switch (static_cast<long long>(quarters) & 3) {
    case 0: return rest;
    case 1: return leftOf(rest);
    case 2: return -rest;
    default: return -leftOf(rest);
    }
}

Radians angleOf(Vec2 direction) {
    const double across = std::abs(direction.x);
    const double up = std::abs(direction.y);
    if (across == 0 && up == 0)
        return 0;
    Radians angle = up <= across ? smallAngle(up / across) : pi / 2 - smallAngle(across / up);
    if (direction.x < 0)
        angle = pi - angle;
    return direction.y < 0 ? -angle : angle;
}

Radians wrapped(Radians angle) {
    return angle - 2 * pi * std::floor((angle + pi) / (2 * pi));
}

Radians angleWithSine(double sine) {
    return angleOf({std::sqrt(std::max(0.0, (1 - sine) * (1 + sine))), sine});
}

} // namespace fanlight::optics
