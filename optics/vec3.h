#pragma once

#include "optics/vec2.h"

#include <concepts>

namespace fanlight::optics {

/// On a bench, x and y are as in the flat diagram, and z comes out of the page.
struct Vec3 {
    double x = 0;
    double y = 0;
    double z = 0;
    friend constexpr bool operator==(Vec3, Vec3) = default;
};

inline constexpr Vec3 outOfPage{0, 0, 1};

constexpr Vec3 operator+(Vec3 a, Vec3 b) {
    return {a.x + b.x, a.y + b.y, a.z + b.z};
}
constexpr Vec3 operator-(Vec3 a, Vec3 b) {
    return {a.x - b.x, a.y - b.y, a.z - b.z};
}
constexpr Vec3 operator*(Vec3 a, double factor) {
    return {a.x * factor, a.y * factor, a.z * factor};
}
constexpr double dot(Vec3 a, Vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}
inline double length(Vec3 a) {
    return std::sqrt(dot(a, a));
}
// These are templates only so that a pair in braces still means a Vec2.
template <std::same_as<Vec3> Space>
constexpr Vec3 cross(Space a, Space b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
template <std::same_as<Vec3> Space>
Vec3 unit(Space a) {
    return a * (1 / length(a));
}
/// The point above a point of the page.
constexpr Vec3 lifted(Vec2 point, double z = 0) {
    return {point.x, point.y, z};
}
constexpr Vec2 onPage(Vec3 point) {
    return {point.x, point.y};
}
/// A unit vector at right angles to another. It lies in the page.
inline Vec3 acrossOf(Vec3 axis) {
    return std::abs(axis.z) > 0.999999 ? Vec3{0, 1, 0} : lifted(unit(leftOf(onPage(axis))));
}

} // namespace fanlight::optics
