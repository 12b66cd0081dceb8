#include "optics/solid/corridors.h"

namespace fanlight::optics::solid {
namespace {

/// A face as a depth along the corridor, at each height. Beyond its rim it is flat.
struct Depths {
    const Face& face;
    double vertex = 0;
    double way = 1;

    [[nodiscard]] double at(double height) const {
        return vertex + way * face.profile.sagAt(std::min(height, face.to));
    }
};

template <class Holds>
bool holdsOutTo(double radius, const Holds& holds) {
    constexpr int steps = 24;
    for (int step = 0; step <= steps; ++step)
        if (!holds(radius * step / steps))
            return false;
    return true;
}

} // namespace

std::optional<double> placeOnAxis(Vec3 origin, Vec3 axis, const Face& other) {
    const double ahead = dot(other.origin - origin, axis);
    const double size = other.form == Face::Form::Tube ? other.depth : other.to;
    const bool isRound = other.form == Face::Form::Turned || other.form == Face::Form::Tube;
    return isRound && other.holeOffset == 0 && std::abs(dot(other.axis, axis)) > 1 - 1e-12 &&
                   length(other.origin - origin - axis * ahead) < 1e-6 * size
               ? std::optional(ahead)
               : std::nullopt;
}

int nextOnAxis(std::span<const Face> faces, int face, int way) {
    int next = -1;
    double nearest = std::numeric_limits<double>::infinity();
    for (int i = 0; i < std::ssize(faces); ++i) {
        if (faces[i].form != Face::Form::Turned || std::holds_alternative<Paint>(faces[i].covering))
            continue;
        const double ahead =
            placeOnAxis(faces[face].origin, faces[face].axis * way, faces[i]).value_or(0);
        if (ahead > 1e-4 * faces[face].to && ahead < nearest) {
            nearest = ahead;
            next = i;
        }
    }
    return next;
}

bool areCemented(const Face& face, const Face& other) {
    const auto* one = std::get_if<Bare>(&face.covering);
    const auto* two = std::get_if<Bare>(&other.covering);
    const double way = dot(face.axis, other.axis);
    return one != nullptr && two != nullptr && other.form == Face::Form::Turned &&
           one->outward * two->outward * way < 0 &&
           std::abs(placeOnAxis(face.origin, face.axis, other).value_or(face.to)) <
               1e-7 * face.to &&
           other.profile.conic == face.profile.conic && other.profile.isConic() &&
           face.profile.isConic() &&
           std::abs(other.profile.curvature * way - face.profile.curvature) * face.to < 1e-7;
}

bool mayLieBetween(const Face& from, const Face& to, const Face& other) {
    const Vec3 axis = from.axis * (dot(to.origin - from.origin, from.axis) < 0 ? -1 : 1);
    const std::optional<double> place = placeOnAxis(from.origin, axis, other);
    if (!place)
        return true;
    const Depths start{from, 0, dot(from.axis, axis)};
    const Depths end{to, dot(to.origin - from.origin, axis), dot(to.axis, axis)};
    const Depths own{other, *place, dot(other.axis, axis)};
    const double widest = std::max(from.to, to.to) * (1 - 1e-9);
    const double slack = 1e-9 * widest;
    if (other.form == Face::Form::Tube) {
        const auto [near, far] =
            std::minmax({*place + own.way * other.from, *place + own.way * other.to});
        return std::min(other.depth, other.farRadius) < widest &&
               !holdsOutTo(
                   from.to,
                   [&, far = far](double height) { return far < start.at(height) + slack; }) &&
               !holdsOutTo(to.to, [&, near = near](double height) {
                   return near > end.at(height) - slack;
               });
    }
    if (other.from >= widest || areCemented(to, other))
        return false;
    // A ray that is steeper than a face crosses it once at most, so only the corridor's ends
    // matter.
    const double step = other.to / 64;
    const bool isGentle = holdsOutTo(other.to - step, [&](double height) {
        return std::abs(own.at(height + step) - own.at(height)) < 0.97 * step;
    });
    const double margin = other.from >= to.to * (1 - 1e-9) ? -slack : 1e-3 * widest;
    return !isGentle ||
           !(holdsOutTo(from.to,
                        [&](double height) { return own.at(height) < start.at(height) + slack; }) ||
             holdsOutTo(to.to,
                        [&](double height) { return own.at(height) > end.at(height) + margin; }));
}

} // namespace fanlight::optics::solid
