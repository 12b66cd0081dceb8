#include "model/questions/drawing/turn_slips.h"

namespace fanlight::questions {
namespace {

using optics::pi, optics::radians;
using enum Slip;

/// A ray at a lens or a curved mirror, measured from the axis.
struct AxialRay {
    AxialRay(const Focuser& focuser, const Meeting& meeting, Vec2 in)
        : onward(dot(focuser.points.axis, in) > 0 ? focuser.points.axis : -focuser.points.axis),
          slope(cross(onward, in) / std::max(1e-9, dot(onward, in))),
          height(cross(onward, meeting.at - focuser.centre()) -
                 slope * dot(onward, meeting.at - focuser.centre())),
          isMirror(focuser.points.isMirror), power(1 / focuser.points.focalLength) {
        // From behind, a hollow mirror bulges.
        const Vec2 exit = meeting.exits.front().direction;
        if (isMirror && dot(leavingAt(bentBy(-power)), exit) > dot(leavingAt(bentBy(power)), exit))
            power = -power;
    }

    [[nodiscard]] double bentBy(double usedPower) const { return slope - height * usedPower; }
    [[nodiscard]] Vec2 leavingAt(double newSlope) const {
        return unit((isMirror ? -onward : onward) + leftOf(onward) * newSlope);
    }

    Vec2 onward;
    double slope;
    double height;
    bool isMirror;
    double power;
};

Slip nameFocusingSlip(const AxialRay& ray, Vec2 in, Vec2 out, Radians tolerance, double near) {
    const auto leavesAt = [&](double slope) {
        return angleBetween(ray.leavingAt(slope), out) <= tolerance;
    };
    if (std::abs(ray.height) <= 1.5 * near)
        return ray.isMirror ? UnequalAngles : CentralRayBent;
    if (angleBetween(in, out) <= tolerance)
        return NoBend;
    const double small = radians(4);
    const bool isPrincipal = std::abs(ray.slope) < small || std::abs(ray.bentBy(ray.power)) < small;
    return isPrincipal || leavesAt(ray.bentBy(-ray.power)) || leavesAt(0) ||
                   leavesAt(-ray.height * ray.power)
               ? WrongFocus
               : WrongBend;
}

/// A ray's angles from the normal. One that has crossed the normal leaves at a positive angle.
struct FaceAngles {
    FaceAngles(Vec2 normal, Vec2 in)
        : normal(normal), incidence(angleBetween(-normal, in)),
          side(cross(-normal, in) < 0 ? -1 : 1) {}

    [[nodiscard]] Radians refraction(Vec2 out) const { return side * turnBetween(-normal, out); }
    [[nodiscard]] Radians reflection(Vec2 out) const { return -side * turnBetween(normal, out); }

    Vec2 normal;
    Radians incidence;
    double side;
};

Slip nameRefractionSlip(const FaceAngles& angles, Vec2 right, Vec2 out, Radians tolerance) {
    const Radians i = angles.incidence;
    const Radians r = angles.refraction(right);
    const Radians drawn = angles.refraction(out);
    if (i <= tolerance)
        return BentHeadOn;
    if (drawn < 0)
        return PastNormal;
    // Several slips can give nearly the same ray, so the nearest is taken.
    const double sine = optics::directionAt(i).y;
    const double upsideDown = sine * sine / std::max(1e-9, optics::directionAt(r).y);
    const std::array<std::pair<Radians, Slip>, 4> usual{
        {{i, NoBend},
         {pi / 2 - r, FromSurface},
         {2 * i - r, WrongWay},
         {upsideDown < 1 ? optics::angleWithSine(upsideDown) : pi, WrongWay}}};
    const auto miss = [drawn](const auto& it) { return std::abs(it.first - drawn); };
    if (const auto nearest = std::ranges::min(usual, {}, miss); miss(nearest) <= tolerance)
        return nearest.second;
    return (drawn - i) * (r - i) < 0 ? WrongWay : WrongAngle;
}

} // namespace

std::optional<Vec2> findTextbookExit(const DrawingTask& task, const Meeting& meeting, Vec2 in) {
    const Focuser* focuser = task.findFocuser(meeting.part);
    if (focuser == nullptr)
        return std::nullopt;
    const AxialRay ray(*focuser, meeting, in);
    return ray.leavingAt(ray.bentBy(ray.power));
}

Slip nameTurnSlip(const DrawingTask& task, const Meeting& meeting, Vec2 in, Vec2 out,
                  Radians tolerance) {
    const Exit& right = meeting.exits.front();
    const bool crosses = dot(out, meeting.normal) < 0;
    if (angleBetween(out, -right.direction) <= 1.5 * tolerance)
        return SolidVirtual;
    if (meeting.kind == Meeting::Kind::Mirror && crosses)
        return ThroughSolid;
    if (const Focuser* focuser = task.findFocuser(meeting.part))
        return nameFocusingSlip(AxialRay(*focuser, meeting, in), in, out, tolerance, task.near());
    const FaceAngles angles(meeting.normal, in);
    if (!crosses && right.passage.size() == 1)
        return std::abs(angles.reflection(out) - (pi / 2 - angles.incidence)) <= tolerance
                   ? FromSurface
                   : UnequalAngles;
    if (meeting.isTotal && crosses)
        return Escapes;
    const auto refracted = std::ranges::find(meeting.exits, false, &Exit::isReflected);
    if (refracted != meeting.exits.end() && refracted->passage.size() == 1)
        return nameRefractionSlip(angles, refracted->direction, out, tolerance);
    return angleBetween(in, out) <= tolerance ? NoBend : WrongAngle;
}

} // namespace fanlight::questions
