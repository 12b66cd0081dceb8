#include "app/duel/drill.h"

#include "app/duel/account.h"
#include "app/duel/obstacles.h"

namespace fanlight::duel {

namespace {

using namespace optics;

Crystal prismAt(Vec2 centre) {
    return {{{centre + Vec2{-0.27, -0.3}, centre + Vec2{0.27, -0.3}, centre + Vec2{0, 0.42}}},
            {Cauchy{1.4, 0.06}, 0.55},
            {centre, 0.43}};
}

Ship learner(Vec2 position, double heading, int speed, double charge) {
    return {.position = position, .heading = radians(heading), .speed = speed, .charge = charge};
}

Ship drone(Vec2 position, double heading, int speed = 0) {
    return {.position = position, .heading = radians(heading), .speed = speed, .charge = 0};
}

double damageBy(const Match& before, const TurnRecord& record, PowerLoss::Kind kind) {
    double damage = 0;
    for (const Account& account : accountsOf(before, record))
        if (account.victim == 1 && account.count(kind) > 0)
            damage += account.damage;
    return damage;
}

} // namespace

Match openingOf(Drill drill) {
    const auto lesson = [](const std::vector<Crystal>& crystals, const Ship& own,
                           const Ship& other) {
        return Match{.crystals = crystals,
                     .ships = {own, other},
                     .hasDarkWalls = true,
                     .sparesOwnShip = true};
    };
    const Crystal prism = prismAt({3.2, 1.9});
    const Ship distant = drone({4.5, 1.2}, 90);
    switch (drill) {
    case Drill::Aim: return lesson({}, learner({2.6, 1.5}, -10, 0, 1), drone({3.7, 2.1}, 200));
    case Drill::Bank:
        return lesson({rockAt({3.2, 1.45}, 0.25), mirrorAt({3.2, 2.2}, 0, 1.2)},
                      learner({2.5, 1.5}, 0, 0, 1), drone({3.9, 1.5}, 180));
    case Drill::Fan:
        return lesson({prism, rockAt({3.2, 1.3}, 0.26)}, learner({2.2, 1.6}, 55, 0, 1),
                      drone({4.1, 1.75}, 180));
    case Drill::Steer:
        return lesson({rockAt({3.1, 1.8}, 0.11)}, learner({2.5, 1.8}, 0, 6000, 0), distant);
    case Drill::Charge: return lesson({}, learner({2.2, 1.5}, 20, 4800, 0.55), distant);
    case Drill::Sweep: break;
    }
    return lesson({}, learner({2.2, 1.5}, 0, idleSpeed, 1), drone({3.6, 1.65}, 70, minSpeed));
}

bool passes(Drill drill, const std::optional<Order>& order) {
    const Match before = openingOf(drill);
    Match match = before;
    const TurnRecord record = playTurn(match, Orders{order, std::nullopt});
    if (!match.ships[0].alive())
        return false;
    switch (drill) {
    case Drill::Steer: return true;
    case Drill::Charge: return match.ships[0].canFire();
    case Drill::Aim:
    case Drill::Sweep: return match.ships[1].shield <= fullShield - 25;
    case Drill::Bank: return damageBy(before, record, PowerLoss::Kind::Mirror) >= 12;
    case Drill::Fan: break;
    }
    return damageBy(before, record, PowerLoss::Kind::Leaving) >= 10;
}

} // namespace fanlight::duel
