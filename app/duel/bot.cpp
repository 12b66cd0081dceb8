#include "app/duel/bot.h"

#include "app/duel/gunnery.h"
#include "app/duel/navigation.h"
#include "optics/random.h"

namespace fanlight::duel {
namespace {

using namespace optics;

struct Temperament {
    int turnsEachWay = 0;
    double misjudgement = 0; ///< How far out its idea of a target's turn can be, in radians.
    double caution = 0;      ///< The weight of damage taken against damage done.
    double whim = 0;         ///< Noise on each score, in points of damage.
};

constexpr std::array<Temperament, 3> temperaments{{
    {.turnsEachWay = 8, .misjudgement = 0.7, .caution = 0, .whim = 14},
    {.turnsEachWay = 20, .misjudgement = 0.1, .caution = 0.8, .whim = 4},
    {.turnsEachWay = 32, .misjudgement = 0, .caution = 1, .whim = 2},
}};

const Temperament& temperamentOf(Bot bot) {
    return temperaments[static_cast<std::size_t>(bot)];
}

/// A ship is taken to fly straight on, or as nearly straight as is safe.
Order likelyOrder(const Match& match, int seat) {
    const Ship& ship = match.ships[seat];
    std::vector<Order> orders = spreadOfOrders(ship, 3, 3);
    orders.push_back(holdCourse(ship));
    std::ranges::stable_sort(orders, {}, [&](const Order& order) {
        return std::abs(order.turn) + 2 * std::abs(order.speed - ship.speed);
    });
    return firstSafeOrder(match, seat, orders);
}

Order choose(Bot bot, const Match& match, int seat, Random& random);

/// Each other ship may fly straight on or, a better bot thinks, act as the next weaker bot would.
/// The guess draws on the guesser's own random numbers, so it is never the true order.
std::vector<Forecast> forecastsFor(Bot bot, const Match& match, int seat, Random& random) {
    const int misjudgement = static_cast<int>(temperamentOf(bot).misjudgement / tick);
    std::vector<Forecast> forecasts;
    for (int other = 0; other < match.seats(); ++other) {
        const Ship& ship = match.ships[other];
        if (other == seat || !ship.alive())
            continue;
        Order straight = likelyOrder(match, other);
        straight.turn += random.whole(-misjudgement, misjudgement);
        forecasts.push_back(
            {other, courseOf(ship, legalised(ship, straight)), bot == Bot::Rookie ? 1 : 0.4});
        if (bot != Bot::Rookie)
            forecasts.push_back({other,
                                 courseOf(ship, choose(bot == Bot::Ace ? Bot::Pilot : Bot::Rookie,
                                                       match, other, random)),
                                 0.6});
    }
    return forecasts;
}

/// How well placed a ship is for the next turn: near a target, and pointing ahead of it.
double promiseOf(const Pose& own, std::span<const Forecast> others) {
    double best = -100;
    for (const Forecast& other : others) {
        const Vec2 end = other.course.back().position;
        const Vec2 toward = end + (end - other.course.front().position) * 0.3 - own.position;
        const double range = length(toward);
        const double offAxis = std::abs(wrapped(angleOf(toward) - own.heading));
        best = std::max(best,
                        22 / (1 + 6 * offAxis * offAxis) - 5 * offAxis - 9 * std::abs(range - 0.7));
    }
    return best;
}

bool rams(const Course& a, const Course& b) {
    for (int step = 0; step <= substepsPerTurn; step += 6)
        if (distance(a[step].position, b[step].position) < 3 * crashRadius)
            return true;
    return false;
}

struct Choice {
    Order order;
    double value = 0; ///< In points of damage.
};

Order choose(Bot bot, const Match& match, int seat, Random& random) {
    constexpr double doubt = 0.1;
    constexpr double worthFiring = 5;
    const Ship& ship = match.ships[seat];
    const Temperament& temperament = temperamentOf(bot);
    const std::vector<Forecast> others = forecastsFor(bot, match, seat, random);
    std::optional<TrialRange> range;
    if (bot == Bot::Ace && ship.canFire())
        range.emplace(match, seat, others);

    std::vector<Choice> choices;
    for (Order order : spreadOfOrders(ship, temperament.turnsEachWay, 5)) {
        const Course course = courseOf(ship, order);
        double shot = range ? 0.7 * range->indirectDamage(course) : 0;
        double value = promiseOf(course.back(), others) + random.between(0, temperament.whim);
        for (const Forecast& other : others) {
            if (ship.canFire())
                shot += other.chance * expectedDamage(match, course, other.course, doubt);
            if (match.ships[other.seat].canFire())
                value -= temperament.caution * other.chance *
                         expectedDamage(match, other.course, course, doubt);
            if (rams(course, other.course))
                value -= 13 * other.chance;
        }
        order.fire = shot > worthFiring;
        const double charge = (order.fire ? 0 : ship.charge) + chargeGainAt(order.speed);
        value += 16 * std::min(1.0, charge) + (order.fire ? shot + 8 : 0);
        choices.push_back({order, value});
    }
    std::ranges::stable_sort(choices, std::greater{}, &Choice::value);
    std::vector<Order> preferred;
    preferred.reserve(choices.size());
    for (const Choice& choice : choices)
        preferred.push_back(choice.order);
    return firstSafeOrder(match, seat, preferred);
}

} // namespace

Order decide(Bot bot, const Match& match, int seat) {
    Random random(match.hash() + static_cast<std::uint64_t>(seat));
    return choose(bot, match, seat, random);
}

} // namespace fanlight::duel
