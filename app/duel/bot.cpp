#include "app/duel/bot.h"

#include "app/duel/gunnery.h"
#include "app/duel/navigation.h"
#include "optics/random.h"

namespace fanlight::duel {
namespace {

using namespace optics;

struct Temperament {
    int turnsEachWay = 0;
    double doubt = 0;    ///< How far it thinks a target may stray from its forecast.
    double caution = 0;  ///< The weight of damage taken against damage done.
    double whim = 0;     ///< Noise on each score, in points of damage.
    double patience = 0; ///< It holds its fire for a shot worth more than this.
};

constexpr std::array<Temperament, 3> temperaments{{
    {.turnsEachWay = 8, .doubt = 0.15, .caution = 0, .whim = 10, .patience = 3},
    {.turnsEachWay = 20, .doubt = 0.12, .caution = 0.4, .whim = 1, .patience = 6},
    {.turnsEachWay = 32, .doubt = 0.06, .caution = 0.6, .whim = 0.5, .patience = 8},
}};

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

std::vector<Forecast> forecastsFor(Bot bot, const Match& match, int seat) {
    std::vector<Forecast> forecasts;
    for (int other = 0; other < match.seats(); ++other) {
        if (other == seat || !match.ships[other].alive())
            continue;
        const Order order =
            bot == Bot::Ace ? decide(Bot::Pilot, match, other) : likelyOrder(match, other);
        forecasts.push_back({other, courseOf(match.ships[other], order)});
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
        best = std::max(best, 22 / (1 + 6 * offAxis * offAxis) - 5 * offAxis -
                                  9 * std::abs(range - 0.7));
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

} // namespace

Order decide(Bot bot, const Match& match, int seat) {
    const Ship& ship = match.ships[seat];
    const Temperament& temperament = temperaments[static_cast<std::size_t>(bot)];
    const std::vector<Forecast> others = forecastsFor(bot, match, seat);
    Random random(match.hash() + static_cast<std::uint64_t>(seat * 8 + static_cast<int>(bot)));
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
                shot += expectedDamage(match, course, other.course, temperament.doubt);
            if (match.ships[other.seat].canFire())
                value -= temperament.caution * expectedDamage(match, other.course, course, 0.1);
            if (rams(course, other.course))
                value -= 13;
        }
        order.fire = shot > temperament.patience;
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

} // namespace fanlight::duel
