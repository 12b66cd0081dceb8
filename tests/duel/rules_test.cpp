#include "app/duel/course.h"
#include "app/duel/navigation.h"
#include "app/duel/turn.h"
#include "app/duel/wreckage.h"
#include "tests/support/suite.h"

namespace fanlight::tests::rules_test {

using namespace duel;
using namespace optics;

using Orders = std::vector<std::optional<Order>>;

/// No crystals. Both ships fly east at the lowest speed, and the first is charged.
Match emptyArena(Vec2 first, Vec2 second) {
    return {.ships = {{.position = first, .speed = minSpeed, .charge = 1},
                      {.position = second, .speed = minSpeed}}};
}

double harmTo(const Ship& ship) {
    return fullShield + fullHull - ship.shield - ship.hull;
}

const Orders firstFires{Order{.fire = true}, std::nullopt};
const Orders nobodyActs(2);

class RulesTest : public QObject {
    Q_OBJECT

private slots:
    void perfectLockAtAnyRange() {
        for (const double range : {0.06, 0.5, 5.0}) {
            Match match = emptyArena({0.5, 1}, {0.5 + range, 1});
            const TurnRecord record = playTurn(match, firstFires);
            QNEAR(harmTo(record.moments.back()[1]), 161.46, 1e-9);
            QNEAR(match.ships[1].hull, 38.54, 1e-9);
            QCOMPARE(harmTo(match.ships[0]), 0.0);
            QCOMPARE(match.ships[0].charge, 0.5);
        }
    }

    void bankShotComesHomeOffTwoWalls() {
        Match match = emptyArena({5.4, 2.6}, {1, 3});
        match.ships[0].heading = pi / 4;
        const TurnRecord record = playTurn(match, firstFires);
        QNEAR(harmTo(match.ships[0]), 161.46 * 0.7396, 1e-9);
        QVERIFY(std::ranges::none_of(record.hits, &Hit::direct));
    }

    void firingNeedsAFullCharge() {
        Match match = emptyArena({1, 1}, {2, 1});
        match.ships[0].charge = 0.99;
        QVERIFY(!playTurn(match, firstFires).orders[0].fire);
        QCOMPARE(harmTo(match.ships[1]), 0.0);
        QCOMPARE(match.ships[0].charge, 1.0);
    }

    void limitsOfSpeedTurnAndCharge() {
        const Ship ship;
        QNEAR(ship.speed * tick, 0.45 * 0.77, 1e-12);
        const Order most = legalised(ship, {99'999, 99'999});
        QNEAR(most.speed * tick, 0.3465 + 0.264, 1e-12);
        QNEAR(most.turn * tick, 1.6 * (1 - 0.55 * (0.3465 + 0.132) / 0.77), tick);
        QCOMPARE(legalised(ship, {0, -5}).speed, 1280);
        QNEAR(chargeGainAt(5082), 0.25, 1e-12);
        QCOMPARE(chargeGainAt(7700), 0.0);
    }

    void steadyTurnIsAnArcAndIsFlownExactly() {
        Match match = emptyArena({2, 1}, {5, 3});
        match.ships[0].speed = 5000;
        const Order order{10'000, 5000};
        const Course shown = courseOf(match.ships[0], order);
        QNEAR(shown.back().position.x, 2 + 0.5 * std::sin(1.0), 1e-5);
        QNEAR(shown.back().position.y, 1 + 0.5 * (1 - std::cos(1.0)), 1e-5);
        QNEAR(orderToward(match.ships[0], shown.back().position).turn, order.turn, 20);
        const TurnRecord record = playTurn(match, Orders{order, std::nullopt});
        for (int step = 0; step <= substepsPerTurn; ++step)
            QVERIFY(record.moments[step][0].position == shown[step].position);
    }

    void crashIsForeseenAndFatal() {
        Match match = emptyArena({6.3, 1}, {1, 3});
        const std::optional<int> foreseen =
            crashOn(courseOf(match.ships[0], holdCourse(match.ships[0])), {}, wallsAt(0));
        const TurnRecord record = playTurn(match, nobodyActs);
        QCOMPARE(match.ships[0].death, Cause::Crash);
        QCOMPARE(record.deaths.at(0).substep, foreseen);
        QNEAR(*foreseen, 96 * (0.1 - 0.028) / 0.128, 1.001);
        QCOMPARE(match.winner(), 1);
    }

    void ramCostsThirteenOnce() {
        Match match = emptyArena({1, 1}, {1, 1.03});
        playTurn(match, nobodyActs);
        QCOMPARE(harmTo(match.ships[0]), 13.0);
        QCOMPARE(harmTo(match.ships[1]), 13.0);
    }

    void shieldRegainsOnlyWhenQuietAndNeverFalls() {
        for (const Vec2 change : {Vec2{100, 100}, Vec2{71, 71}, Vec2{68, 70}, Vec2{10, 14}}) {
            Match match = emptyArena({1, 1}, {1, 3});
            match.ships[0].heading = 0.1;
            match.ships[0].shield = match.ships[1].shield = change.x;
            playTurn(match, firstFires);
            QVERIFY(match.ships[0].shield <= change.x);
            QCOMPARE(match.ships[1].shield, change.y);
        }
    }

    void wallsCloseAndThenTheArenaCollapses() {
        QVERIFY(wallsAt(7) == arenaBox);
        QNEAR(wallsAt(10).min.x, 0.192, 1e-12);
        QNEAR(wallsAt(40).max.y, 3.6 - 0.68, 1e-12);
        QCOMPARE(collapseDamageAfter(17), 0.0);
        QNEAR(collapseDamageAfter(20), 3.8, 1e-12);

        Match match = emptyArena({2, 2}, {3, 1});
        match.turn = 200;
        playTurn(match, nobodyActs);
        QVERIFY(match.isOver() && !match.winner());
        QCOMPARE(match.ships[0].death, Cause::Collapse);
    }

    void wallsPushWithoutHarm() {
        Match match = emptyArena({1, 0.04}, {3, 3});
        match.turn = 7;
        for (int turn = 0; turn < 10; ++turn)
            playTurn(match, nobodyActs);
        QCOMPARE(harmTo(match.ships[0]), 0.0);
        QVERIFY(match.ships[0].position.y > 0.64);

        match = emptyArena({0.3, 0.095}, {0.3, 0.15});
        match.turn = 8;
        playTurn(match, nobodyActs);

        QVERIFY(distance(match.ships[0].position, match.ships[1].position) > 2 * crashRadius);

        Random random(1);
        for (int seed = 0; seed < 300; ++seed) {
            const Match other = startMatch(seed, 4);
            const Vec2 place =
                pushedInside(other.crystals, wallsAt(18), {random.between(0.7, 5.7), 0.66});
            QVERIFY(!touches(other.crystals, wallsAt(18), place, crashRadius));
        }
    }

    void arenasFollowTheirRecipe() {
        for (int seed = 0; seed < 300; ++seed) {
            const Match match = startMatch(seed, 2 + seed % 3);
            QCOMPARE(match.crystals.size(), 5U);
            QNEAR(match.ships[0].position.x, 3.2 + 0.37 * 6.4 * std::sqrt(0.5), 1e-12);
            for (const Crystal& crystal : match.crystals) {
                QNEAR(double(crystal.outline.points.size()), 6.5, 1.5);
                QNEAR(crystal.reach.radius, 0.2975, 0.0825);
                QNEAR(std::get<Cauchy>(crystal.material.dispersion).a, 1.39, 0.05);
                QNEAR(std::get<Cauchy>(crystal.material.dispersion).b, 0.06, 0.015);
                QVERIFY(!crossesItself(crystal.outline));
                for (const Vec2 point : crystal.outline.points) {
                    QNEAR(distance(point, crystal.reach.centre) / crystal.reach.radius, 0.8,
                          0.2 + 1e-12);
                    for (const Crystal& other : match.crystals)
                        QVERIFY(&other == &crystal || !contains(other.outline, point));
                }
                for (const Ship& ship : match.ships)
                    QVERIFY(distanceTo(crystal.outline, ship.position) >= 0.21);
            }
        }
    }

    void nobodyOpensOnACrashingCourse() {
        int steered = 0;
        for (int seed = 0; seed < 300; ++seed) {
            const Match match = startMatch(seed, 2 + seed % 3);
            for (int seat = 0; seat < match.seats(); ++seat) {
                const Ship& ship = match.ships[seat];
                const Order order = openingOrder(match, seat);
                QVERIFY(order == legalised(ship, order));
                QVERIFY(!crashOn(courseOf(ship, order), match.crystals, wallsAt(0)));
                steered += order == holdCourse(ship) ? 0 : 1;
            }
        }
        QVERIFY(steered > 0);
        const Match clear = emptyArena({1, 1}, {5, 3});
        QVERIFY(openingOrder(clear, 0) == holdCourse(clear.ships[0]));
    }

    void wreckageSettlesInsideTheWalls() {
        for (Shard shard : shatter({.position = {0.7, 0.7}, .heading = pi}, 0, 5)) {
            for (int frame = 0; frame < 300; ++frame)
                tumble(shard, 1.0 / 60, {}, wallsAt(18));
            QVERIFY(shard.velocity == Vec2{});
            QVERIFY(wallsAt(18).contains(shard.position));
        }
    }
};

const Listed<RulesTest> listed("duel.rules");

} // namespace fanlight::tests::rules_test

#include "rules_test.moc"
