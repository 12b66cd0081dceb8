#include "optics/imaging/pencil.h"

namespace fanlight::optics {
namespace {

/// A pencil that would meet this many times further off than it has come counts as parallel.
constexpr double farthestFocus = 1e5;

} // namespace

std::optional<Pencil> pencilOf(Imager& imager, Vec2 source, Radians launch, Radians halfAngle,
                               double wavelength, const Route& route) {
    const Imager::Followed right = imager.follow(source, launch - halfAngle, wavelength, route);
    const Imager::Followed left = imager.follow(source, launch + halfAngle, wavelength, route);
    const Geometry& geometry = imager.geometry();
    // Two curving rays may be cut into different numbers of chords.
    const bool inStep = right.onRoute == left.onRoute;
    if (!right.onRoute || !left.onRoute || !(inStep || geometry.hasGradedGlass()))
        return std::nullopt;
    // The central ray is the mean of the two, since a traced one might meet a corner exactly.
    Pencil pencil{source, launch};
    for (std::size_t i = 0; i <= *right.onRoute; ++i) {
        Segment& leg = pencil.legs.emplace_back(right.legs[i]);
        const Segment& other = inStep ? left.legs[i] : right.legs[i];
        leg.from = mix(leg.from, other.from, 0.5);
        leg.direction = unit(leg.direction + other.direction);
        leg.length = mix(leg.length, other.length, 0.5);
    }
    const Segment& a = right.legs[*right.onRoute];
    const Segment& b = left.legs[*left.onRoute];
    const double turn = cross(a.direction, b.direction);
    const double width = cross(pencil.last().direction, b.from - a.from);
    // Light that has not been turned yet still comes from the source itself.
    pencil.vergence = width != 0 ? -turn / width : -1 / (1e-9 * (1 + length(source)));
    if (!route.empty() && std::abs(pencil.vergence) * a.travelled * farthestFocus < 1)
        pencil.vergence = 0;

    const auto mirrors = std::ranges::count(route, Birth::Reflected, &Turn::birth);
    const double spreading = (mirrors % 2 == 0 ? turn : -turn) / (2 * halfAngle);
    pencil.isUpright = spreading > 0;
    if (!pencil.isParallel())
        pencil.magnification = geometry.indexAt(pencil.legs.front().medium, source, wavelength) /
                               geometry.indexAt(a.medium, a.from, wavelength) / spreading;
    pencil.goesOn =
        std::ranges::any_of(std::span(right.legs).subspan(*right.onRoute), [&](const Segment& leg) {
            return distance(leg.direction, a.direction) > 1e-13;
        });
    return pencil;
}

std::optional<CardinalPoints> findCardinalPoints(const Scene& scene, Vec2 onAxis, Vec2 axis,
                                                 double wavelength) {
    Imager imager(scene, 0.01);
    double reach = 0;
    for (const Body& body : scene.bodies) {
        const Box box = boxAround(shapeOf(body));
        reach = std::max(reach, distance(box.centre(), onAxis) + length(box.size()));
    }
    const double height = 1e-5 * reach;
    // Returns the principal point on the far side, and the focal length.
    const auto through = [&](Vec2 way) -> std::optional<std::pair<Vec2, double>> {
        const Vec2 start = onAxis - way * reach + leftOf(way) * height;
        const std::vector<Segment> legs = imager.follow(start, angleOf(way), wavelength).legs;
        const Segment& out = legs.back();
        const double slope = cross(way, out.direction) / dot(way, out.direction);
        const double offset = cross(way, out.from - onAxis);
        if (out.ending != Ending::Escaped || dot(way, out.direction) < 0.99999 ||
            std::abs(offset) > 100 * height || std::abs(slope) * farthestFocus * reach < height)
            return std::nullopt;
        const double along = dot(out.from - onAxis, way) + (height - offset) / slope;
        return std::pair(onAxis + way * along, -height / slope);
    };
    const auto forward = through(axis);
    const auto backward = through(-axis);
    // Off the axis a wedge bends both ways alike, and the two focal lengths then differ in sign.
    if (!forward || !backward || std::abs(forward->second / backward->second - 1) > 1e-3)
        return std::nullopt;
    return CardinalPoints{backward->first, forward->first, axis, forward->second};
}

} // namespace fanlight::optics
