#include "optics/solid/world.h"

#include <utility>

namespace fanlight::optics::solid {
namespace {

Covering coveringOf(const Body& body) {
    if (const auto* mirror = std::get_if<Mirror>(&body))
        return Skin{{mirror->reflectance, 0, 0}};
    const auto* film = std::get_if<Film>(&body);
    if (film == nullptr)
        return Paint();
    if (const auto* matt = std::get_if<Matt>(&film->finish))
        return Paint{matt->reflectance.colour()};
    return Skin{film->coating, film->finish};
}

/// A face's `across` runs the way that its shape was given, since gratings and sheets go by that.
void addSide(World& world, const Shape& side, Face like) {
    const auto* arc = std::get_if<Arc>(&side);
    for (const Curve& curve : curvesOf(side)) {
        Face face = faceAlong(curve);
        face.covering = like.covering;
        face.depth = like.depth;
        if (arc != nullptr) {
            const Vec2 chord = arc->to - arc->from;
            const auto parameterAt = [&](Vec2 point) {
                return mix(like.parameters.x, like.parameters.y,
                           dot(point - arc->from, chord) / dot(chord, chord));
            };
            face.parameters = {parameterAt(curve.from), parameterAt(curve.to)};
            if (arc->bulge <= -leastBulge) {
                face.across = face.across * -1;
                face.from = -std::exchange(face.to, -face.from);
                std::swap(face.parameters.x, face.parameters.y);
            }
        }
        if (auto* bare = std::get_if<Bare>(&face.covering);
            bare != nullptr && arc != nullptr && arc->bulge <= -leastBulge)
            bare->outward *= -1;
        world.faces.push_back(face);
    }
}

} // namespace

Vec3 directionOnBall(Vec2 point) {
    const double up = 1 - std::abs(point.x) - std::abs(point.y);
    if (up < 0)
        point = {std::copysign(1 - std::abs(point.y), point.x),
                 std::copysign(1 - std::abs(point.x), point.y)};
    return unit(Vec3{point.x, up, point.y});
}

Face faceAlong(const Curve& curve) {
    const Vec2 vertex = curve.isParabola() ? curve.centre : curve.middle();
    const Vec2 axis = curve.isParabola() ? curve.axis : unit(leftOf(curve.to - curve.from));
    const Vec2 across = -leftOf(axis);
    return {.form = Face::Form::Extruded,
            .origin = lifted(vertex),
            .axis = lifted(axis),
            .profile = {curve.isStraight() ? 0 : 1 / curve.radius, curve.isParabola() ? -1.0 : 0},
            .from = dot(curve.from - vertex, across),
            .to = dot(curve.to - vertex, across),
            .across = lifted(across)};
}

void World::addExtruded(const Body& body, std::optional<double> depth) {
    const Shape& shape = shapeOf(body);
    const Vec2 size = boxAround(shape).size();
    const double own =
        depth.value_or((isClosed(shape) ? std::max(size.x, size.y) : length(size)) / 2);
    const auto* glass = std::get_if<Glass>(&body);
    if (glass == nullptr)
        return addExtruded(shape, coveringOf(body), own);
    if (!isClosed(shape))
        return;
    const Polygon rough = outlineOf(shape);
    const auto* outline = std::get_if<Outline>(&shape);
    // Only an outline may run clockwise, or cross itself. A short one is asked where its inside is.
    const int outward = outline == nullptr                                     ? 1
                        : outline->fits.empty() && outline->sides.size() <= 32 ? 0
                        : signedArea(rough) > 0                                ? 1
                                                                               : -1;
    volumes.push_back({Extrusion{static_cast<int>(outlines.size()), own}, *glass});
    addExtruded(shape, Bare{static_cast<int>(volumes.size()) - 1, outward}, own);
}

void World::addExtruded(const Shape& shape, const Covering& covering, double depth) {
    Face like{.covering = covering, .depth = depth};
    if (const auto* outline = std::get_if<Outline>(&shape)) {
        for (std::size_t i = 0; i < outline->sides.size(); ++i) {
            if (!outline->fits.empty())
                like.parameters = {outline->fits[i].parameterAt(0),
                                   outline->fits[i].parameterAt(1)};
            addSide(*this, outline->sides[i], like);
        }
    } else {
        addSide(*this, shape, like);
    }
    if (!isClosed(shape))
        return;
    if (auto* bare = std::get_if<Bare>(&like.covering))
        bare->outward = 1;
    outlines.push_back(shape);
    for (const double side : {-1.0, 1.0})
        faces.push_back({.form = Face::Form::Lid,
                         .origin = lifted(boxAround(shape).centre(), side * depth),
                         .axis = outOfPage * -side,
                         .covering = like.covering,
                         .outline = static_cast<int>(outlines.size()) - 1});
}

void World::addTurned(const Body& body) {
    const Shape& shape = shapeOf(body);
    const auto* line = std::get_if<Line>(&shape);
    const auto* parabola = std::get_if<Parabola>(&shape);
    const Arc arc = line != nullptr       ? Arc{line->from, line->to}
                    : parabola != nullptr ? parabola->span
                                          : std::get<Arc>(shape);
    const double half = distance(arc.from, arc.to) / 2;
    const double sag = arc.bulge * half;
    const double curvature = 2 * sag / (half * half + (parabola != nullptr ? 0 : sag * sag));
    const Vec3 axis = lifted(unit(leftOf(arc.to - arc.from)));
    const bool passesEquator = parabola == nullptr && std::abs(arc.bulge) > 1;
    Face face{.origin = lifted(arc.middle()),
              .axis = axis,
              .profile = {curvature, parabola != nullptr ? -1.0 : 0},
              .to = passesEquator ? 1 / std::abs(curvature) : half,
              .covering = coveringOf(body)};
    faces.push_back(face);
    if (!passesEquator)
        return;
    face.origin = face.origin + axis * (2 / curvature);
    face.profile = face.profile.reversed();
    face.from = half;
    faces.push_back(face);
}

void World::addLens(const Turning& lens, const Glass& glass, bool hasBlackRim) {
    const int volume = static_cast<int>(volumes.size());
    volumes.push_back({lens, glass});
    const double radius = lens.radius();
    for (const int side : {1, -1}) {
        const Turning::End& end = side > 0 ? lens.front : lens.back;
        const Vec3 vertex = lens.origin + lens.axis * (side > 0 ? 0 : lens.thickness);
        faces.push_back({.origin = vertex,
                         .axis = lens.axis,
                         .profile = end.profile,
                         .to = end.clearRadius,
                         .covering = Bare{volume, side}});
        if (end.clearRadius < radius)
            addDisc(vertex + lens.axis * end.sagAt(radius), lens.axis, radius, Paint(),
                    end.clearRadius);
    }
    const double from = lens.front.sagAt(radius);
    if (const double to = lens.thickness + lens.back.sagAt(radius); to > from)
        faces.push_back({Face::Form::Tube,
                         lens.origin,
                         lens.axis,
                         {},
                         from,
                         to,
                         hasBlackRim && !isRoomLit ? Covering(Paint()) : Bare{volume},
                         radius,
                         radius});
}

Face& World::addDisc(Vec3 centre, Vec3 axis, double radius, const Covering& covering,
                     double inner) {
    return faces.emplace_back(Face{Face::Form::Turned, centre, axis, {}, inner, radius, covering});
}

void World::addBall(Vec3 centre, double radius, const Paint& paint) {
    for (const Vec3 axis : {Vec3{1, 0, 0}, Vec3{-1, 0, 0}})
        faces.push_back({Face::Form::Turned,
                         centre - axis * radius,
                         axis,
                         {1 / radius},
                         0,
                         1.001 * radius,
                         paint});
}

void World::addTube(Vec3 from, Vec3 to, double radius, double farRadius, const Paint& paint) {
    faces.push_back({Face::Form::Tube,
                     from,
                     unit(to - from),
                     {},
                     0,
                     length(to - from),
                     paint,
                     radius,
                     farRadius});
}

void World::addCard(Vec3 centre, Vec3 right, Vec3 up, const Covering& covering) {
    faces.push_back({.form = Face::Form::Extruded,
                     .origin = centre,
                     .axis = unit(cross(right, up)),
                     .from = -length(up),
                     .to = length(up),
                     .covering = covering,
                     .depth = length(right),
                     .across = unit(up)});
}

} // namespace fanlight::optics::solid
