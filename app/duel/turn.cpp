#include "app/duel/turn.h"

#include "app/duel/course.h"
#include "optics/tracer/tracer.h"

namespace fanlight::duel {
namespace {

using namespace optics;

constexpr double ramDamage = 13;
constexpr double shieldRegain = 4;
constexpr double shieldRegainLimit = 70;

class Turn {
public:
    Turn(Match& match, std::span<const std::optional<Order>> orders)
        : m_match(match), m_ships(match.ships), m_walls(wallsAt(match.turn)),
          m_geometry(buildScene(match, m_walls)) {
        for (int seat = 0; Ship & ship : m_ships) {
            const Order order = legalised(
                ship, (ship.alive() ? orders[seat] : std::nullopt).value_or(holdCourse(ship)));
            m_record.orders.push_back(order);
            m_courses.push_back(courseOf(ship, order));
            if (order.fire)
                ship.charge = 0;
            ++seat;
        }
    }

    TurnRecord play() {
        m_record.moments.push_back(m_ships);
        // [substep]
        for (m_substep = 1; m_substep <= substepsPerTurn; ++m_substep) {
            move();
            applyLight();
            checkRams();
            m_record.moments.push_back(m_ships);
        }
        // [/substep]
        m_substep = substepsPerTurn;
        finish();
        return std::move(m_record);
    }

private:
    void move() {
        for (int seat = 0; seat < m_match.seats(); ++seat) {
            Ship& ship = m_ships[seat];
            if (!ship.alive())
                continue;
            ship.position = m_courses[seat][m_substep].position;
            ship.heading = m_courses[seat][m_substep].heading;
            if (touches(m_match.crystals, m_walls, ship.position, crashRadius))
                applyHit({.victim = seat,
                          .cause = Cause::Crash,
                          .damage = fullShield + fullHull,
                          .point = ship.position});
        }
    }

    /// Every beam is traced before any damage lands, so no seat shoots first.
    void applyLight() {
        m_geometry.setDiscs(hullsOf(m_match, m_ships));
        std::vector<Hit> hits;
        for (int seat = 0; seat < m_match.seats(); ++seat)
            if (m_ships[seat].alive() && m_record.orders[seat].fire)
                collectHits(seat, hits);
        for (const Hit& hit : hits)
            applyHit(hit);
    }

    void collectHits(int attacker, std::vector<Hit>& hits) {
        const Ship& ship = m_ships[attacker];
        const Laser laser = shipLaser(ship.position, ship.heading, hullBody(m_match, attacker));
        trace(m_geometry, std::span(&laser, 1), Limits{}, m_trace);
        if (m_trace.ledger().absorbers == 0)
            return;
        for (const Segment segment : m_trace) {
            if (segment.ending != Ending::Absorbed)
                continue;
            const int victim = m_geometry.bodyOf(segment.surface) - hullBody(m_match, 0);
            // A rock absorbs light too.
            if (victim < 0 || (victim == attacker && m_match.sparesOwnShip))
                continue;
            const bool direct = segment.depth == 0;
            auto same = std::ranges::find_if(hits, [&](const Hit& hit) {
                return hit.attacker == attacker && hit.victim == victim && hit.direct == direct;
            });
            if (same == hits.end())
                same = hits.insert(same, {.victim = victim,
                                          .attacker = attacker,
                                          .direct = direct,
                                          .point = segment.to()});
            same->damage += damageFrom(segment.arriving, substepMilliseconds);
        }
    }

    void checkRams() {
        std::vector<Hit> hits;
        for (int a = 0; a < m_match.seats(); ++a) {
            for (int b = a + 1; b < m_match.seats(); ++b) {
                if (m_rammed[a][b] || !m_ships[a].alive() || !m_ships[b].alive() ||
                    distance(m_ships[a].position, m_ships[b].position) > 2 * crashRadius)
                    continue;
                m_rammed[a][b] = true;
                const Vec2 point = mix(m_ships[a].position, m_ships[b].position, 0.5);
                hits.push_back({0, a, Cause::Ram, b, ramDamage, true, point});
                hits.push_back({0, b, Cause::Ram, a, ramDamage, true, point});
            }
        }
        for (const Hit& hit : hits)
            applyHit(hit);
    }

    void applyHit(Hit hit) {
        Ship& ship = m_ships[hit.victim];
        if (!ship.alive())
            return;
        hit.substep = m_substep;
        m_record.hits.push_back(hit);
        hurt(ship, hit.damage, hit.cause);
        if (!ship.alive())
            m_record.deaths.push_back({m_substep, hit.victim, hit.cause});
    }

    void finish() {
        // A pilot who has already won is spared the collapse.
        const double collapse = m_match.isOver() ? 0 : collapseDamageAfter(m_match.turn);
        ++m_match.turn;
        for (int seat = 0; seat < m_match.seats(); ++seat) {
            Ship& ship = m_ships[seat];
            if (!ship.alive())
                continue;
            const Order& order = m_record.orders[seat];
            ship.speed = order.speed;
            ship.heading = wrapped(ship.heading);
            ship.charge = std::min(1.0, ship.charge + chargeGainAt(order.speed));
            if (!order.fire && ship.shield < shieldRegainLimit)
                ship.shield = std::min(shieldRegainLimit, ship.shield + shieldRegain);
            if (collapse > 0)
                applyHit({.victim = seat,
                          .cause = Cause::Collapse,
                          .damage = collapse,
                          .point = ship.position});
            if (wallsAt(m_match.turn) != m_walls)
                ship.position =
                    pushedInside(m_match.crystals, wallsAt(m_match.turn), ship.position, m_ships);
        }
    }

    Match& m_match;
    std::vector<Ship>& m_ships;
    Box m_walls;
    Geometry m_geometry;
    Trace m_trace;
    std::vector<Course> m_courses;
    std::array<std::array<bool, maxPilots>, maxPilots> m_rammed{};
    int m_substep = 0;
    TurnRecord m_record;
};

} // namespace

TurnRecord playTurn(Match& match, std::span<const std::optional<Order>> orders) {
    return Turn(match, orders).play();
}

} // namespace fanlight::duel
