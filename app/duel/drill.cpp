#include "app/duel/drill.h"

#include "app/duel/account.h"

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

Ship drone(Vec2 position, double heading) {
    return {.position = position, .heading = radians(heading), .speed = minSpeed, .charge = 0};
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
    const Crystal prism = prismAt({3.2, 1.9});
    const Ship distant = drone({5.6, 0.6}, 90);
    switch (drill) {
    case Drill::Steer:
        return {.crystals = {prism}, .ships = {learner({2.55, 2}, 0, 6000, 0), distant}};
    case Drill::Charge:
        return {.crystals = {prism}, .ships = {learner({1.2, 1}, 20, 4800, 0.55), distant}};
    case Drill::Fire:
        return {.crystals = {prism},
                .ships = {learner({2.2, 0.6}, 0, idleSpeed, 1), drone({3.6, 0.75}, 70)}};
    case Drill::Bank:
        return {.crystals = {prism},
                .ships = {learner({1.9, 2}, 45, idleSpeed, 1), drone({4.5, 2}, -50)}};
    case Drill::Fan: break;
    }
    return {.crystals = {prism},
            .ships = {learner({1.9, 1.6}, 24, idleSpeed, 1), drone({4.3, 1.85}, -10)}};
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
    case Drill::Fire: return match.ships[1].shield <= fullShield - 25;
    case Drill::Bank: return damageBy(before, record, PowerLoss::Kind::Wall) >= 12;
    case Drill::Fan: break;
    }
    return damageBy(before, record, PowerLoss::Kind::Leaving) >= 10;
}

} // namespace fanlight::duel
