#include "app/duel/gunnery.h"

namespace fanlight::duel {
namespace {

using namespace optics;

constexpr int stride = 6;
constexpr double strideMilliseconds = stride * substepMilliseconds;

/// The share of a beam to expect on a hull that is thought to lie `miss` to one side of it.
double expectedHitShare(double miss, int substep, double uncertainty) {
    const double time = static_cast<double>(substep) / substepsPerTurn;
    const double blur = hullRadius + uncertainty * time * time;
    const double square = (miss / blur) * (miss / blur);
    return square < 16 ? hullRadius / blur / (1 + square * square) : 0;
}

} // namespace

bool isHidden(const Match& match, const Line& sightLine) {
    return std::ranges::any_of(match.crystals, [&](const Crystal& crystal) {
        return distanceTo(sightLine, crystal.reach.centre) < 0.72 * crystal.reach.radius;
    });
}

double expectedDamage(const Match& match, const Course& shooter, const Course& target,
                      double uncertainty) {
    const Vec2 strideTurn = directionAt(shooter[stride].heading - shooter[0].heading);
    Vec2 aim = directionAt(shooter[stride / 2].heading);
    double total = 0;
    for (int step = stride / 2; step < substepsPerTurn; step += stride) {
        const Vec2 toward = target[step].position - shooter[step].position;
        const double share = expectedHitShare(cross(aim, toward), step, uncertainty);
        if (share > 0 && dot(aim, toward) > 0 &&
            !isHidden(match, {shooter[step].position, target[step].position}))
            total += share;
        aim = rotated(aim, strideTurn);
    }
    return damageFrom(beamPower * total, strideMilliseconds);
}

Sweep::Sweep(const Geometry& arena, const Course& shooter, int instants) {
    constexpr std::array wavelengths{450.0, 550.0, 650.0};
    constexpr int colours = wavelengths.size();
    const auto substepOf = [&](int instant) {
        return (2 * instant + 1) * substepsPerTurn / (2 * instants);
    };
    Bundle bundle{.rayPower = beamPower / colours};
    for (int instant = 0; instant < instants; ++instant) {
        const Pose& pose = shooter[substepOf(instant)];
        const Vec2 ahead = directionAt(pose.heading);
        for (const double wavelength : wavelengths)
            bundle.rays.push_back({pose.position, ahead, wavelength});
    }
    thread_local Trace traced;
    traced.clear();
    trace(arena, bundle, {.maxDepth = 4, .minPower = 0.3}, traced);
    for (const Segment segment : traced)
        if (segment.medium == air)
            m_legs.push_back({segment.from, segment.direction, segment.length,
                              damageFrom(segment.power, turnMilliseconds / instants),
                              substepOf(segment.ray / colours), segment.depth == 0});
}

Sweep::Damage Sweep::against(const Course& target, double uncertainty) const {
    Damage damage;
    for (const Leg& leg : m_legs) {
        const Vec2 toward = target[leg.substep].position - leg.from;
        if (const double along = dot(leg.direction, toward); along > 0 && along < leg.length)
            (leg.direct ? damage.direct : damage.indirect) +=
                leg.damage *
                expectedHitShare(cross(leg.direction, toward), leg.substep, uncertainty);
    }
    return damage;
}

} // namespace fanlight::duel
