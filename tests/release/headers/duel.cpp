#include "app/duel/account.h"
#include "app/duel/ace.h"
#include "app/duel/arena.h"
#include "app/duel/bot.h"
#include "app/duel/by_eye.h"
#include "app/duel/course.h"
#include "app/duel/drill.h"
#include "app/duel/gunnery.h"
#include "app/duel/highlight.h"
#include "app/duel/match.h"
#include "app/duel/navigation.h"
#include "app/duel/recording.h"
#include "app/duel/ship.h"
#include "app/duel/tactics.h"
#include "app/duel/turn.h"
#include "app/duel/wreckage.h"
#include "tests/release/headers/usage.h"

namespace released_duel {

using namespace released;
using namespace fanlight;
using namespace fanlight::duel;

void useAccount() {
    hasValues({Toll::Kind::Wall, Toll::Kind::Entering, Toll::Kind::Leaving, Toll::Kind::Glancing,
               Toll::Kind::TotalReflection, Toll::Kind::Absorption});
    Aggregate<Toll, Toll::Kind, double, optics::Vec2>::names(
        [](auto& it) { return std::tie(it.kind, it.kept, it.place); });
    Aggregate<Account, int, int, double, double, double, double, double, std::vector<Toll>, int,
              std::vector<Vec2>>::names([](auto& it) {
        return std::tie(it.attacker, it.victim, it.damage, it.milliseconds, it.share,
                        it.shortestWavelength, it.longestWavelength, it.tolls, it.peakSubstep,
                        it.path);
    });
    gives<std::vector<Account>>(duel::accountsOf(some<Match>(), some<TurnRecord>()));
}

void useAce() {
    gives<Order>(duel::aceOrder(some<Match>(), some<int>(), some<optics::Random&>()));
}

void useArena() {
    gives<optics::Box>(duel::arenaBox);
    gives<int>(duel::minPilots);
    gives<int>(duel::maxPilots);
    Aggregate<Crystal, optics::Polygon, optics::Material, optics::Circle>::names(
        [](auto& it) { return std::tie(it.outline, it.material, it.reach); });
    gives<optics::Box>(duel::wallsAt(some<int>()));
    gives<double>(duel::collapseDamageAfter(some<int>()));
    gives<std::vector<Ship>>(duel::startingShips(some<int>()));
    gives<std::vector<Crystal>>(
        duel::growCrystals(some<std::uint64_t>(), some<std::span<const Ship>>()));
    gives<bool>(duel::touches(some<std::span<const Crystal>>(), some<optics::Box>(),
                              some<optics::Vec2>(), some<double>()));
    gives<optics::Vec2>(duel::pushedInside(some<std::span<const Crystal>>(), some<optics::Box>(),
                                           some<optics::Vec2>(), some<std::span<const Ship>>()));
    gives<optics::Vec2>(duel::pushedInside(some<std::span<const Crystal>>(), some<optics::Box>(),
                                           some<optics::Vec2>()));
}

void useBot() {
    hasValues({Bot::Rookie, Bot::Pilot, Bot::Ace});
    gives<std::array<std::string_view, 3>>(duel::botNames);
    gives<Order>(duel::decide(some<Bot>(), some<Match>(), some<int>()));
}

void useByEye() {
    gives<Order>(duel::rookieOrder(some<Match>(), some<int>(), some<optics::Random&>()));
    gives<Order>(duel::pilotOrder(some<Match>(), some<int>(), some<optics::Random&>()));
}

void useCourse() {
    Aggregate<Pose, optics::Vec2, optics::Radians>::names(
        [](auto& it) { return std::tie(it.position, it.heading); });
    gives<std::array<Pose, optics::substepsPerTurn + 1>>(some<Course>());
    gives<Course>(duel::courseOf(some<Ship>(), some<Order>()));
    gives<std::optional<int>>(
        duel::crashOn(some<Course>(), some<std::span<const Crystal>>(), some<optics::Box>()));
    gives<Order>(duel::orderToward(some<Ship>(), some<optics::Vec2>()));
    gives<optics::Polygon>(duel::reachOf(some<Ship>()));
}

void useDrill() {
    hasValues({Drill::Steer, Drill::Charge, Drill::Fire, Drill::Bank, Drill::Fan});
    gives<int>(duel::drillCount);
    gives<Match>(duel::openingOf(some<Drill>()));
    gives<bool>(duel::passes(some<Drill>(), some<std::optional<Order>>()));
}

void useGunnery() {
    gives<bool>(duel::isHidden(some<Match>(), some<optics::Line>()));
    gives<double>(
        duel::expectedDamage(some<Match>(), some<Course>(), some<Course>(), some<double>()));
    Aggregate<Sweep::Damage, double, double>::names(
        [](auto& it) { return std::tie(it.direct, it.indirect); });
    gives<Sweep>(Sweep(some<optics::Geometry>(), some<Course>(), some<int>()));
    gives<Sweep::Damage>(some<const Sweep&>().against(some<Course>(), some<double>()));
}

void useHighlight() {
    gives<int>(Highlight::substeps);
    Aggregate<Highlight, Match, Orders, int, optics::Line, double>::names(
        [](auto& it) { return std::tie(it.before, it.orders, it.firstSubstep, it.fan, it.score); });
    gives<Highlight>(duel::bestRainbow(some<std::uint64_t>()));
}

void useMatch() {
    gives<int>(some<const Match&>().seats());
    gives<int>(some<const Match&>().survivors());
    gives<bool>(some<const Match&>().isOver());
    gives<std::optional<int>>(some<const Match&>().winner());
    gives<std::uint64_t>(some<const Match&>().hash());
    Aggregate<Match, std::uint64_t, int, std::vector<Crystal>, std::vector<Ship>>::names(
        [](auto& it) { return std::tie(it.seed, it.turn, it.crystals, it.ships); });
    gives<Match>(duel::startMatch(some<std::uint64_t>(), some<int>()));
    gives<optics::Scene>(duel::sceneOf(some<std::span<const Crystal>>(), some<optics::Box>()));
    gives<int>(duel::hullBody(some<Match>(), some<int>()));
    gives<std::vector<optics::Disc>>(duel::hullsOf(some<Match>(), some<std::span<const Ship>>()));
}

void useNavigation() {
    gives<std::vector<Order>>(duel::spreadOfOrders(some<Ship>(), some<int>(), some<int>()));
    gives<Order>(duel::firstSafeOrder(some<Match>(), some<int>(), some<std::span<const Order>>()));
    gives<Order>(duel::openingOrder(some<Match>(), some<int>()));
}

void useRecording() {
    gives<int>(duel::maxTurns);
    gives<bool>(some<Pilot>() == some<const Pilot&>());
    Aggregate<Pilot, std::string, std::optional<Bot>, std::string>::names(
        [](auto& it) { return std::tie(it.name, it.bot, it.key); });
    gives<bool>(some<PlayedTurn>() == some<const PlayedTurn&>());
    Aggregate<PlayedTurn, Orders, std::uint64_t>::names(
        [](auto& it) { return std::tie(it.orders, it.hash); });
    gives<int>(some<const Recording&>().seats());
    gives<int>(some<const Recording&>().length());
    gives<bool>(some<Recording>() == some<const Recording&>());
    Aggregate<Recording, std::uint64_t, std::vector<Pilot>, std::vector<PlayedTurn>, int,
              std::uint64_t, std::uint64_t>::names([](auto& it) {
        return std::tie(it.seed, it.pilots, it.turns, it.clock, it.id, it.room);
    });
    some<Tally&>().add(some<TurnRecord>());
    Aggregate<Tally, std::vector<Death>, double, double, std::array<double, maxPilots>>::names(
        [](auto& it) { return std::tie(it.deaths, it.direct, it.indirect, it.dealt); });
    gives<RecordedMatch>(RecordedMatch(some<Recording>()));
    some<RecordedMatch&>().play(some<Orders>());
    gives<Recording>(some<RecordedMatch&>().recording);
    gives<Match>(some<RecordedMatch&>().match);
    gives<Tally>(some<RecordedMatch&>().tally);
    gives<Orders>(duel::botOrders(some<Match>(), some<std::span<const Pilot>>()));
    gives<RecordedMatch>(duel::playBotMatch(some<std::uint64_t>(), some<std::span<const Bot>>()));
}

void useShip() {
    gives<double>(duel::tick);
    gives<int>(duel::minSpeed);
    gives<int>(duel::maxSpeed);
    gives<int>(duel::maxSpeedChange);
    gives<int>(duel::idleSpeed);
    gives<double>(duel::fullShield);
    gives<double>(duel::fullHull);
    gives<double>(duel::crashRadius);
    hasValues({Cause::Laser, Cause::Crash, Cause::Ram, Cause::Collapse});
    gives<bool>(some<Order>() == some<const Order&>());
    Aggregate<Order, int, int, bool>::names(
        [](auto& it) { return std::tie(it.turn, it.speed, it.fire); });
    gives<bool>(some<const Ship&>().alive());
    gives<bool>(some<const Ship&>().canFire());
    Aggregate<Ship, optics::Vec2, optics::Radians, int, double, double, double,
              std::optional<Cause>>::names([](auto& it) {
        return std::tie(it.position, it.heading, it.speed, it.shield, it.hull, it.charge, it.death);
    });
    gives<double>(duel::thrustAt(some<int>()));
    gives<double>(duel::chargeGainAt(some<int>()));
    gives<int>(duel::turnLimit(some<int>(), some<int>()));
    gives<Order>(duel::holdCourse(some<Ship>()));
    gives<Order>(duel::legalised(some<Ship>(), some<Order>()));
    duel::hurt(some<Ship&>(), some<double>(), some<Cause>());
}

void useTactics() {
    gives<Forecast>(Forecast(some<Match>(), some<int>(), some<Order>(), some<double>()));
    gives<int>(some<Forecast&>().seat);
    gives<Order>(some<Forecast&>().order);
    gives<Course>(some<Forecast&>().course);
    gives<double>(some<Forecast&>().chance);
    gives<Ship>(some<Forecast&>().after);
    gives<Course>(some<Forecast&>().onward);
    Aggregate<Choice, Order, double>::names([](auto& it) { return std::tie(it.order, it.value); });
    gives<double>(duel::worthFiring);
    duel::rank(some<std::vector<Choice>&>());
    gives<Order>(duel::bestSafe(some<Match>(), some<int>(), some<std::span<const Choice>>()));
    gives<Order>(duel::likelyOrder(some<Match>(), some<int>()));
    gives<Ship>(duel::shipAfter(some<Ship>(), some<Order>(), some<Course>()));
    gives<bool>(duel::rams(some<Course>(), some<Course>()));
    gives<double>(duel::promiseOf(some<Pose>(), some<std::span<const Forecast>>()));
    gives<double>(duel::nextShot(some<Match>(), some<Ship>(), some<std::span<const Forecast>>()));
}

void useTurn() {
    gives<std::vector<std::optional<Order>>>(some<Orders>());
    Aggregate<Hit, int, int, Cause, std::optional<int>, double, bool, optics::Vec2>::names(
        [](auto& it) {
            return std::tie(it.substep, it.victim, it.cause, it.attacker, it.damage, it.direct,
                            it.point);
        });
    Aggregate<Death, int, int, Cause>::names(
        [](auto& it) { return std::tie(it.substep, it.seat, it.cause); });
    Aggregate<TurnRecord, std::vector<Order>, std::vector<std::vector<Ship>>, std::vector<Hit>,
              std::vector<Death>>::names([](auto& it) {
        return std::tie(it.orders, it.moments, it.hits, it.deaths);
    });
    gives<TurnRecord>(
        duel::playTurn(some<Match&>(), some<std::span<const std::optional<Order>>>()));
}

void useWreckage() {
    gives<optics::Polygon>(some<const Shard&>().placed());
    Aggregate<Shard, int, optics::Polygon, optics::Vec2, optics::Radians, optics::Vec2,
              double>::names([](auto& it) {
        return std::tie(it.seat, it.outline, it.position, it.angle, it.velocity, it.spin);
    });
    gives<std::vector<Shard>>(duel::shatter(some<Ship>(), some<int>(), some<std::uint64_t>()));
    duel::tumble(some<Shard&>(), some<double>(), some<std::span<const Crystal>>(),
                 some<optics::Box>());
}

} // namespace released_duel
