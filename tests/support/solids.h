#pragma once

#include "optics/solid/exposure.h"
#include "tests/support/scenes.h"

namespace fanlight::tests {

/// The flat tracer's segments for one ray, where it takes the stronger way at each face.
inline std::vector<Segment> strongestWayOf(Scene scene, const Laser& ray) {
    scene.lasers = {ray};
    scene.lamps.clear();
    scene.limits = {.maxDepth = 12, .minPower = 1e-3};
    std::vector<Segment> all;
    for (const Segment segment : trace(scene))
        all.push_back(segment);
    std::vector<Segment> way;
    for (int at = 0; at >= 0;) {
        way.push_back(all[at]);
        const int parent = std::exchange(at, -1);
        const auto strength = [&](int i) {
            return all[i].power * (all[i].birth == Birth::Reflected ? 1 : 1 + 1e-6);
        };
        for (int i = parent; i < std::ssize(all); ++i)
            if (all[i].parent == parent && (at < 0 || strength(i) > strength(at)))
                at = i;
    }
    return way;
}

/// Counts how often the two tracers send a ray in the page the same way, with the same power.
struct Agreement {
    int rays = 0;
    int bent = 0;
    int differing = 0;

    void check(const Scene& scene, const solid::World& world, const Laser& ray, double size) {
        const std::vector<Segment> way = strongestWayOf(scene, ray);
        const Segment& last = way.back();
        if (last.ending != Ending::Escaped && last.ending != Ending::Absorbed)
            return;
        const solid::Stage stage(std::make_shared<solid::World>(world), lifted(ray.at),
                                 ray.wavelength);
        const solid::Landing found = follow(
            stage, std::array{solid::Ray{lifted(ray.at), lifted(directionAt(ray.angle))}})[0];
        const Vec3 miss = last.ending == Ending::Escaped
                              ? cross(found.at - lifted(last.from), lifted(last.direction))
                              : found.at - lifted(last.to());
        ++rays;
        bent += way.size() > 1 ? 1 : 0;
        const bool agrees = length(miss) < 1e-3 * size &&
                            length(found.direction - lifted(last.direction)) < 1e-3 &&
                            (last.ending == Ending::Absorbed ||
                             std::abs(found.share * ray.power - last.power) < 2e-3);
        differing += agrees ? 0 : 1;
    }
};

/// Of one channel of a picture, in pixels from its middle.
struct Moments {
    double sum = 0;
    Vec2 centre;
    Vec2 spread; ///< The root mean square distance from the centre, each way.

    explicit Moments(const Bitmap& picture, double Rgb::*channel = &Rgb::g) {
        Vec2 squares;
        for (int row = 0; row < picture.rows; ++row) {
            for (int column = 0; column < picture.columns; ++column) {
                const double value = picture.at(column, row).*channel;
                const Vec2 place{column + 0.5 - picture.columns / 2.0,
                                 row + 0.5 - picture.rows / 2.0};
                sum += value;
                centre = centre + place * value;
                squares = squares + Vec2{place.x * place.x, place.y * place.y} * value;
            }
        }
        centre = centre / sum;
        spread = {std::sqrt(squares.x / sum - centre.x * centre.x),
                  std::sqrt(squares.y / sum - centre.y * centre.y)};
    }
};

inline Bitmap lightOf(const solid::Shot& shot, int side, int samples) {
    solid::Exposure exposure(shot, 1);
    exposure.take(side, side, samples);
    return exposure.light();
}

} // namespace fanlight::tests
