#include "app/duel/by_eye.h"

#include "app/duel/gunnery.h"
#include "app/duel/navigation.h"

namespace fanlight::duel {

namespace {

using namespace optics;

struct BotParameters {
    int turnsEachWay = 0;
    double turnError = 0; ///< The largest error in its guess at a target's turn, in radians.
    double caution = 0;   ///< The weight of damage taken against damage done.
    double noise = 0;     ///< Noise on each score, in points of damage.
    bool expectsAttack = false;
};

/// Each other ship may fly straight on, or attack as a rookie would. The guess uses this bot's own
/// random numbers, so it does not reveal the other's real order.
std::vector<Forecast> forecastsFor(const BotParameters& bot, const Match& match, int seat,
                                   Random& random) {
    const int turnError = static_cast<int>(bot.turnError / tick);
    std::vector<Forecast> forecasts;
    for (int other = 0; other < match.seats(); ++other) {
        if (other == seat || !match.ships[other].alive())
            continue;
        Order straight = likelyOrder(match, other);
        straight.turn += random.whole(-turnError, turnError);
        forecasts.emplace_back(match, other, straight, bot.expectsAttack ? 0.4 : 1);
        if (bot.expectsAttack)
            forecasts.emplace_back(match, other, rookieOrder(match, other, random), 0.6);
    }
    return forecasts;
}

std::vector<Choice> rankedChoices(const BotParameters& bot, const Match& match, int seat,
                                  std::span<const Forecast> others, Random& random) {
    constexpr double uncertainty = 0.1;
    const Ship& ship = match.ships[seat];
    std::vector<Choice> choices;
    for (Order order : spreadOfOrders(ship, bot.turnsEachWay, 5)) {
        const Course course = courseOf(ship, order);
        double shot = 0;
        double value = promiseOf(course.back(), others) + random.between(0, bot.noise);
        for (const Forecast& other : others) {
            if (ship.canFire())
                shot += other.chance * expectedDamage(match, course, other.course, uncertainty);
            if (bot.caution > 0 && match.ships[other.seat].canFire())
                value -= bot.caution * other.chance *
                         expectedDamage(match, other.course, course, uncertainty);
            if (rams(course, other.course))
                value -= 13 * other.chance;
        }
        order.fire = shot > worthFiring;
        value += 16 * shipAfter(ship, order, course).charge + (order.fire ? shot + 8 : 0);
        choices.push_back({order, value});
    }
    rank(choices);
    return choices;
}

} // namespace

Order rookieOrder(const Match& match, int seat, Random& random) {
    constexpr BotParameters rookie{.turnsEachWay = 8, .turnError = 0.7, .noise = 14};
    const std::vector<Forecast> others = forecastsFor(rookie, match, seat, random);
    return bestSafe(match, seat, rankedChoices(rookie, match, seat, others, random));
}

Order pilotOrder(const Match& match, int seat, Random& random) {
    constexpr BotParameters pilot{
        .turnsEachWay = 14, .turnError = 0.1, .caution = 0.8, .noise = 3, .expectsAttack = true};
    constexpr std::size_t plans = 12;
    const Ship& ship = match.ships[seat];
    const std::vector<Forecast> others = forecastsFor(pilot, match, seat, random);
    std::vector<Choice> choices = rankedChoices(pilot, match, seat, others, random);
    for (Choice& choice : std::span(choices).first(plans))
        choice.value +=
            0.6 *
            nextShot(match, shipAfter(ship, choice.order, courseOf(ship, choice.order)), others);
    rank(choices);
    return bestSafe(match, seat, choices);
}

} // namespace fanlight::duel
