#pragma once

#include "optics/colour.h"
#include "optics/crystal.h"
#include "optics/tracer/tracer.h"

namespace fanlight::tests {

using namespace optics;

inline Laser oneRay(Vec2 at, double angleInDegrees) {
    return {.at = at, .angle = radians(angleInDegrees), .wavelength = sodiumD, .rays = 1};
}

/// One ray that reaches `target` after `run` units.
inline Laser aimedAt(Vec2 target, double angleInDegrees, double run = 0.5) {
    return oneRay(target - directionAt(radians(angleInDegrees)) * run, angleInDegrees);
}

inline Glass block(Box box, double index, double absorption = 0) {
    return {outlineOf(box), {Cauchy{index}, absorption}};
}

/// Open space, with limits so loose that they lose under a millionth.
inline Scene openScene(std::vector<Laser> lasers, std::vector<Body> bodies) {
    return {.bounds = {Box{}.grown(30)},
            .limits = {.maxDepth = 600, .minPower = 1e-10},
            .lasers = std::move(lasers),
            .bodies = std::move(bodies)};
}

/// The scene turned about the origin and then shifted, so that nothing lies on round numbers.
inline Scene moved(Scene scene, Radians turn, Vec2 shift) {
    const auto move = [&](Vec2& point) { point = rotated(point, directionAt(turn)) + shift; };
    for (Laser& laser : scene.lasers) {
        move(laser.at);
        laser.angle += turn;
    }
    for (Lamp& lamp : scene.lamps) {
        move(lamp.at);
        lamp.angle += turn;
    }
    for (Body& body : scene.bodies) {
        Shape& shape = std::visit([](auto& any) -> Shape& { return any.shape; }, body);
        if (auto* line = std::get_if<Line>(&shape)) {
            move(line->from);
            move(line->to);
        } else if (auto* circle = std::get_if<Circle>(&shape)) {
            move(circle->centre);
        } else if (auto* outline = std::get_if<Outline>(&shape)) {
            for (Arc& side : outline->sides) {
                move(side.from);
                move(side.to);
            }
        } else if (!isClosed(shape)) {
            auto* parabola = std::get_if<Parabola>(&shape);
            Arc& span = parabola != nullptr ? parabola->span : std::get<Arc>(shape);
            move(span.from);
            move(span.to);
        } else {
            std::ranges::for_each(std::get<Polygon>(shape).points, move);
        }
    }
    return scene;
}

inline Vec2 anywhereIn(const Box& box, Random& random) {
    const double x = random.between(box.min.x, box.max.x);
    return {x, random.between(box.min.y, box.max.y)};
}

/// The largest error in what the last body absorbs, over many placings of a scene.
inline double worstError(const Scene& scene, double expected) {
    Random random(7);
    double worst = 0;
    for (int i = 0; i < 60; ++i) {
        const Radians turn = i < 4 ? i * pi / 2 : random.between(-pi, pi);
        const Trace traced =
            trace(moved(scene, turn, i < 4 ? Vec2{} : anywhereIn(Box{}.grown(3), random)));
        worst =
            std::max(worst, std::abs(traced.absorbedBy(int(scene.bodies.size()) - 1) - expected));
    }
    return worst;
}

/// A jumble of plain glass, mirrors and absorbers, overlapping freely and crossing the edge.
inline Scene randomScene(std::uint64_t seed) {
    Random random(seed);
    const Box box{{0, 0}, {4, 3}};
    Scene scene{.bounds = {box, static_cast<Edge>(seed % 3)},
                .polarisation = static_cast<PolarisationModel>(seed / 3 % 2)};
    for (int i = 0; i < 9; ++i) {
        const Vec2 centre = anywhereIn(box, random);
        const double size = random.between(0.2, 0.9);
        const Shape shape = random.whole(0, 2) == 0 ? Shape(Circle{centre, size})
                                                    : randomCrystalOutline(random, centre, size);
        if (i < 6)
            scene.bodies.emplace_back(Glass{shape, i == 0 ? realMaterials()[seed % 7].material
                                                          : randomCrystalMaterial(random)});
        else if (i < 8)
            scene.bodies.emplace_back(
                Mirror{Line{centre, anywhereIn(box, random)}, random.between(0.5, 1)});
        else
            scene.bodies.emplace_back(Absorber{shape});
    }
    for (int i = 0; i < 2; ++i)
        scene.lasers.push_back({.at = anywhereIn(box.grown(-0.1), random),
                                .angle = random.between(-pi, pi),
                                .power = random.between(0.5, 2),
                                .rays = random.whole(1, 40),
                                .waist = 0.05 * i,
                                .polarisation = static_cast<Polarisation>(random.whole(0, 2))});
    return scene;
}

/// The same jumble, with outlines of arcs that may cross themselves, curved mirrors and films.
inline Scene curvedScene(std::uint64_t seed) {
    Scene scene = randomScene(seed);
    Random random(~seed);
    const auto arc = [&] {
        return Arc{anywhereIn(scene.bounds.box, random), anywhereIn(scene.bounds.box, random),
                   random.between(-1.2, 1.2)};
    };
    scene.overlap = static_cast<Overlap>(seed / 6 % 2);
    for (const int body : {1, 4}) {
        const Arc first = arc();
        const Arc second = arc();
        std::get<Glass>(scene.bodies[body]).shape = Outline{
            {first.from, first.to, second.from, second.to}, {first.bulge, 0, second.bulge, 0}};
    }
    std::get<Glass>(scene.bodies[2]).reflects = false;
    std::get<Mirror>(scene.bodies[6]).shape = arc();
    std::get<Mirror>(scene.bodies[7]).shape = Parabola{arc()};
    scene.bodies.emplace_back(Film{Parabola{arc()}, {0.3, 0.2, 0.6, {450, 600}}});
    scene.bodies.emplace_back(
        Film{Line{arc().from, arc().to}, {.convergence = random.between(-2, 2)}});
    return scene;
}

/// A 60° prism that throws one clean fan across the arena.
inline Scene prismScene(int rays) {
    return {.bounds = {{{0, 0}, {6.4, 3.6}}},
            .limits = {.maxDepth = 2},
            .lasers = {{.at = {0.3, 2.7}, .angle = radians(19), .rays = rays}},
            .bodies = {Glass{Polygon{{{0.8, 2.6}, {1.6, 2.6}, {1.2, 3.2928}}},
                             {Cauchy{1.39, 0.06}, crystalAbsorption}}}};
}

} // namespace fanlight::tests
