#pragma once

#include <algorithm>
#include <cmath>

namespace fanlight::optics {

/// A point or a direction in the plane. y points up.
struct Vec2 {
    double x = 0;
    double y = 0;
    friend constexpr bool operator==(Vec2, Vec2) = default;
};

constexpr Vec2 operator+(Vec2 a, Vec2 b) {
    return {a.x + b.x, a.y + b.y};
}
constexpr Vec2 operator-(Vec2 a, Vec2 b) {
    return {a.x - b.x, a.y - b.y};
}
constexpr Vec2 operator-(Vec2 a) {
    return {-a.x, -a.y};
}
constexpr Vec2 operator*(Vec2 a, double factor) {
    return {a.x * factor, a.y * factor};
}
constexpr Vec2 operator/(Vec2 a, double divisor) {
    return {a.x / divisor, a.y / divisor};
}
constexpr double dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}
constexpr double cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}
constexpr Vec2 leftOf(Vec2 a) {
    return {-a.y, a.x};
}
constexpr Vec2 mix(Vec2 a, Vec2 b, double share) {
    return a + (b - a) * share;
}
constexpr double mix(double a, double b, double share) {
    return a + (b - a) * share;
}

/// `a` turned by the angle that the unit vector `turn` makes with +x.
constexpr Vec2 rotated(Vec2 a, Vec2 turn) {
    return turn * a.x + leftOf(turn) * a.y;
}

// Not std::hypot, whose last bit differs between libraries.
inline double length(Vec2 a) {
    return std::sqrt(dot(a, a));
}
inline double distance(Vec2 a, Vec2 b) {
    return length(b - a);
}
inline Vec2 unit(Vec2 a) {
    return a / length(a);
}

/// An upright rectangle.
struct Box {
    Vec2 min;
    Vec2 max;

    [[nodiscard]] constexpr Vec2 size() const { return max - min; }
    [[nodiscard]] constexpr Vec2 centre() const { return mix(min, max, 0.5); }
    [[nodiscard]] constexpr bool contains(Vec2 p) const {
        return p.x >= min.x && p.x <= max.x && p.y >= min.y && p.y <= max.y;
    }
    [[nodiscard]] constexpr bool overlaps(const Box& other) const {
        return min.x <= other.max.x && other.min.x <= max.x && min.y <= other.max.y &&
               other.min.y <= max.y;
    }
    [[nodiscard]] constexpr Box grown(double margin) const {
        return {min - Vec2{margin, margin}, max + Vec2{margin, margin}};
    }
    [[nodiscard]] constexpr Box including(Vec2 p) const {
        return {{std::min(min.x, p.x), std::min(min.y, p.y)},
                {std::max(max.x, p.x), std::max(max.y, p.y)}};
    }
    /// Unlike std::clamp, it allows a box that rounding has shrunk past nothing.
    [[nodiscard]] constexpr Vec2 clamp(Vec2 p) const {
        return {std::min(std::max(p.x, min.x), max.x), std::min(std::max(p.y, min.y), max.y)};
    }
    friend constexpr bool operator==(const Box&, const Box&) = default;
};

} // namespace fanlight::optics
