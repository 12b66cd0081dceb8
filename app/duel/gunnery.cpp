#include "app/duel/gunnery.h"

namespace fanlight::duel {
namespace {

using namespace optics;

constexpr int stride = 6;
constexpr double strideMilliseconds = stride * substepMilliseconds;

bool isHidden(const Match& match, const Line& sightLine) {
    return std::ranges::any_of(match.crystals, [&](const Crystal& crystal) {
        return distanceTo(sightLine, crystal.reach.centre) < 0.72 * crystal.reach.radius;
    });
}

} // namespace

double expectedDamage(const Match& match, const Course& shooter, const Course& target,
                      double doubt) {
    const Vec2 strideTurn = directionAt(shooter[stride].heading - shooter[0].heading);
    Vec2 aim = directionAt(shooter[stride / 2].heading);
    double total = 0;
    for (int step = stride / 2; step < substepsPerTurn; step += stride) {
        const Vec2 toward = target[step].position - shooter[step].position;
        const double time = static_cast<double>(step) / substepsPerTurn;
        const double blur = hullRadius + doubt * time * time;
        const double miss = cross(aim, toward) / blur;
        const double square = miss * miss;
        if (dot(aim, toward) > 0 && square < 16 &&
            !isHidden(match, {shooter[step].position, target[step].position}))
            total += hullRadius / blur / (1 + square * square);
        aim = rotated(aim, strideTurn);
    }
    return damageFrom(beamPower * total, strideMilliseconds);
}

TrialRange::TrialRange(const Match& match, int seat, std::span<const Forecast> others)
    : m_match(match), m_seat(seat), m_others(others),
      m_geometry(sceneOf(match.crystals, wallsAt(match.turn))) {}

double TrialRange::indirectDamage(const Course& course) {
    const int ownHull = hullBody(m_match, m_seat);
    std::vector<Ship> ships = m_match.ships;
    double power = 0;
    for (int step = stride / 2; step < substepsPerTurn; step += stride) {
        ships[m_seat].position = course[step].position;
        for (const Forecast& other : m_others)
            ships[other.seat].position = other.course[step].position;
        m_geometry.setDiscs(hullsOf(m_match, ships));
        Laser laser = shipLaser(course[step].position, course[step].heading, ownHull);
        laser.rays = 4;
        trace(m_geometry, std::span(&laser, 1), {.maxDepth = 4, .minPower = 0.2}, m_trace);
        for (const Segment segment : m_trace)
            if (segment.ending == Ending::Absorbed && segment.depth > 0)
                power +=
                    segment.arriving * (m_geometry.bodyOf(segment.surface) == ownHull ? -1 : 1);
    }
    return damageFrom(power, strideMilliseconds);
}

} // namespace fanlight::duel
