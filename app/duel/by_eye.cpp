#include "app/duel/by_eye.h"

#include "app/duel/gunnery.h"
#include "app/duel/navigation.h"

namespace fanlight::duel {

namespace {

using namespace optics;

struct Temperament {
    int turnsEachWay = 0;
    double misjudgement = 0; ///< How far out its idea of a target's turn can be, in radians.
    double caution = 0;      ///< The weight of damage taken against damage done.
    double whim = 0;         ///< Noise on each score, in points of damage.
    bool expectsAttack = false;
};

/// Each other ship may fly straight on, or attack as a rookie would. The guess draws on the
/// guesser's own random numbers, so it is never the true order.
std::vector<Forecast> forecastsFor(const Temperament& temperament, const Match& match, int seat,
                                   Random& random) {
    const int misjudgement = static_cast<int>(temperament.misjudgement / tick);
    std::vector<Forecast> forecasts;
    for (int other = 0; other < match.seats(); ++other) {
        if (other == seat || !match.ships[other].alive())
            continue;
        Order straight = likelyOrder(match, other);
        straight.turn += random.whole(-misjudgement, misjudgement);
        forecasts.emplace_back(match, other, straight, temperament.expectsAttack ? 0.4 : 1);
        if (temperament.expectsAttack)
            forecasts.emplace_back(match, other, rookieOrder(match, other, random), 0.6);
    }
    return forecasts;
}

std::vector<Choice> rankedChoices(const Temperament& temperament, const Match& match, int seat,
                                  std::span<const Forecast> others, Random& random) {
    constexpr double doubt = 0.1;
    const Ship& ship = match.ships[seat];
    std::vector<Choice> choices;
    for (Order order : spreadOfOrders(ship, temperament.turnsEachWay, 5)) {
        const Course course = courseOf(ship, order);
        double shot = 0;
        double value = promiseOf(course.back(), others) + random.between(0, temperament.whim);
        for (const Forecast& other : others) {
            if (ship.canFire())
                shot += other.chance * expectedDamage(match, course, other.course, doubt);
            if (temperament.caution > 0 && match.ships[other.seat].canFire())
                value -= temperament.caution * other.chance *
                         expectedDamage(match, other.course, course, doubt);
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
    constexpr Temperament rookie{.turnsEachWay = 8, .misjudgement = 0.7, .whim = 14};
    const std::vector<Forecast> others = forecastsFor(rookie, match, seat, random);
    return bestSafe(match, seat, rankedChoices(rookie, match, seat, others, random));
}

Order pilotOrder(const Match& match, int seat, Random& random) {
    constexpr Temperament pilot{
        .turnsEachWay = 14, .misjudgement = 0.1, .caution = 0.8, .whim = 3, .expectsAttack = true};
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
