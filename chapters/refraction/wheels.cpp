#include "chapters/refraction/ray_marks.h"

namespace fanlight::chapters::wheels_figure {

/// The sand is below y = 0. On the floor, a wheel rolls one unit each second.
constexpr double axleLength = 2;
constexpr double secondsToSand = 4;

struct Axle {
    Vec2 inner; ///< The wheel that reaches the sand first.
    Radians slant = 0;

    [[nodiscard]] Vec2 heading() const { return directionAt(slant - pi / 2); }
    [[nodiscard]] Vec2 outer() const { return inner + directionAt(slant) * axleLength; }
};

/// While the wheels' speeds differ, both roll round one centre. They then leave the edge of the
/// sand exactly as Snell's law says.
struct Journey {
    Radians before = 0;
    double slowing = 1; ///< The speed in the sand, as a share of that on the floor.

    [[nodiscard]] Radians after() const { return angleWithSine(slowing * directionAt(before).y); }
    [[nodiscard]] double outerRadius() const { return axleLength / (1 - slowing); }
    [[nodiscard]] double secondsTurning() const { return (before - after()) * outerRadius(); }
    [[nodiscard]] Axle at(double time) const {
        const double since = time - secondsToSand;
        const Axle touching{{-axleLength / 2 / directionAt(before).x, 0}, before};
        if (since < 0)
            return {touching.inner + touching.heading() * since, before};
        const double turning = std::min(since, secondsTurning());
        const Radians slant = before - turning / outerRadius();
        Axle axle{touching.inner +
                      (directionAt(slant) - directionAt(before)) * (slowing * outerRadius()),
                  slant};
        axle.inner = axle.inner + axle.heading() * (slowing * (since - turning));
        return axle;
    }
};

void drawWheels(Diagram& diagram, const Axle& axle) {
    diagram.line(axle.inner, axle.outer(), {.ink = Role::Text, .width = 4});
    for (const Vec2 hub : {axle.inner, axle.outer()}) {
        Polygon tyre = outlineOf(Box{{-0.5, -0.17}, {0.5, 0.17}});
        for (Vec2& corner : tyre.points)
            corner = hub + rotated(corner, axle.heading());
        diagram.outline(
            tyre, {.ink = hub.y < 0 ? Role::Refracted : Role::Incident, .width = 2, .fill = 1});
    }
}

FigureOutput show(const Values& values) {
    const Journey journey{radians(values["angle"]), values["speed"] / 100};
    const double time = values["time"];
    Diagram diagram{.view = {{-6.5, -6}, {6.5, 5.9}}, .fact = Fact::Given};
    diagram.outline(outlineOf(Box{{-100, -100}, {100, 0}}), filled(Role::Accent, 0.14));
    diagram.line({-100, 0}, {100, 0}, {.ink = Role::Accent, .width = 1.5});
    ray_marks::drawNormal(diagram, {}, {0, 4.5}, Fact::Given);
    diagram.givenLabel({0, 4.5}, tr("normal"), Role::Muted, {1, 0});
    diagram.givenLabel({6.4, 0.1}, tr("floor: fast"), Role::Incident, {-1, 1});
    diagram.givenLabel({6.4, -0.1}, tr("sand: slow"), Role::Refracted, {-1, -1});

    diagram.fact = Fact::Traced;
    std::array<std::vector<Vec2>, 2> tracks;
    for (int step = 0; step <= 80; ++step) {
        const Axle axle = journey.at(time * step / 80);
        tracks[0].push_back(axle.inner);
        tracks[1].push_back(axle.outer());
    }
    for (const std::vector<Vec2>& track : tracks)
        diagram.path(track, {.ink = Role::Muted, .width = 5, .opacity = 0.45});
    for (int second = 0; second < time; ++second)
        diagram.line(journey.at(second).inner, journey.at(second).outer(),
                     {.ink = Role::Text, .width = 1.3, .opacity = 0.5});
    drawWheels(diagram, journey.at(time));
    diagram.aimHandle({}, pi / 2 + journey.before, 5.6, "angle", pi / 2);

    const QString description =
        time <= secondsToSand ? tr("Both wheels are on the floor, so they roll in a straight line.")
        : time < secondsToSand + journey.secondsTurning()
            ? tr("Only one wheel is in the sand. That wheel is slower, so the axle turns toward "
                 "the normal.")
            : tr("Both wheels are in the sand. They roll in a straight line, at %1 to the normal.")
                  .arg(inDegrees(journey.after()));
    return {{{diagram}},
            {measured("refractedAngle", tr("Angle in the sand"), degrees(journey.after()), 1,
                      u"°"_s, Role::Refracted)},
            description};
}

const Listed listed([] {
    Parameter time = slider("time", tr("Time"), 0, 10, 0.02, 10, u"s"_s);
    time.playSeconds = 7;
    return Figure{u"wheels"_s,
                  21,
                  tr("Two wheels roll into sand"),
                  tr("Drag to aim the wheels"),
                  {time, slider("angle", tr("Angle on the floor"), 0, 65, 1, 55, u"°"_s),
                   slider("speed", tr("Speed in the sand"), 30, 90, 1, 60, u"%"_s)},
                  show};
});

} // namespace fanlight::chapters::wheels_figure
