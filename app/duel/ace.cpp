#include "app/duel/ace.h"

#include "app/duel/by_eye.h"
#include "app/duel/gunnery.h"

namespace fanlight::duel {

namespace {

using namespace optics;

// Every order is scored by tracing its shot at a few instants, and the best again at more.
constexpr int turnsEachWay = 24;
constexpr int coarseInstants = 8;
constexpr int fineInstants = 24;
constexpr std::size_t ordersRefined = 14;
constexpr int forecastCount = 6;
constexpr double crashValue = -1000;

class Ace {
public:
    Ace(const Match& match, int seat, Random& random)
        : m_match(match), m_ship(match.ships[seat]),
          m_arena(buildScene(match, wallsAt(match.turn))) {
        const int each = forecastCount / std::max(1, match.survivors() - 1);
        for (int other = 0; other < match.seats(); ++other) {
            for (int guess = 0; other != seat && match.ships[other].alive() && guess < each;
                 ++guess) {
                const Order order =
                    (guess % 3 == 1 ? rookieOrder : pilotOrder)(match, other, random);
                const Forecast& forecast = m_others.emplace_back(match, other, order, 1.0 / each);
                if (order.fire && !crashes(forecast.course))
                    m_threats.emplace_back(Sweep(m_arena, forecast.course, fineInstants),
                                           forecast.chance);
            }
        }
    }

    [[nodiscard]] std::vector<Choice> rankedChoices() const {
        std::vector<Choice> choices;
        for (const int wanted : {minSpeed, idleSpeed, maxSpeed}) {
            const int speed = legalised(m_ship, {.speed = wanted}).speed;
            const int limit = turnLimit(m_ship.speed, speed);
            if (!choices.empty() && choices.back().order.speed == speed)
                continue;
            for (int step = -turnsEachWay; step <= turnsEachWay; ++step)
                choices.push_back(scored({limit * step / turnsEachWay, speed}, false));
        }
        rank(choices);
        std::vector<Choice> best;
        for (const Choice& choice : std::span(choices).first(ordersRefined))
            best.push_back(refined(choice.order));
        rank(best);
        choices.insert(choices.begin(), best.begin(), best.end());
        return choices;
    }

private:
    [[nodiscard]] bool crashes(const Course& course) const {
        return crashOn(course, m_match.crystals, wallsAt(m_match.turn)).has_value();
    }

    [[nodiscard]] Choice refined(const Order& order) const {
        Choice best = scored(order, true);
        if (!best.order.fire)
            return best;
        for (const int nudge : {280, 130}) {
            const Order centre = best.order;
            for (const int side : {-1, 1})
                if (const Choice near =
                        scored(legalised(m_ship, {centre.turn + side * nudge, centre.speed}), true);
                    near.value > best.value)
                    best = near;
        }
        return best;
    }

    [[nodiscard]] Choice scored(Order order, bool fine) const {
        order.fire = false;
        const Course course = courseOf(m_ship, order);
        if (crashes(course))
            return {order, crashValue};
        const double holding = nextTurnValue(order, course, fine);
        double value = holding;
        if (m_ship.canFire()) {
            const Order firing{order.turn, order.speed, true};
            const double shot = shotValue(course, fine);
            if (const double total = shot + nextTurnValue(firing, course, fine);
                shot > worthFiring && total > holding) {
                order = firing;
                value = total;
            }
        }
        return {order,
                value + 0.7 * promiseOf(course.back(), m_others) - 1.2 * expectedLoss(course)};
    }

    [[nodiscard]] double shotValue(const Course& course, bool fine) const {
        // An indirect shot is worth more, because its target is less likely to dodge it.
        constexpr double surprise = 1.2;
        const Sweep sweep(m_arena, course, fine ? fineInstants : coarseInstants);
        double shot = -2 * sweep.against(course, 0).indirect;
        for (const Forecast& other : m_others) {
            const Sweep::Damage damage = sweep.against(other.course, fine ? 0.04 : 0.1);
            shot += other.chance * (damage.direct + surprise * damage.indirect);
        }
        return shot;
    }

    /// The damage expected in this turn, plus a penalty for ending it in sight of a charged laser.
    [[nodiscard]] double expectedLoss(const Course& course) const {
        double danger = 0;
        for (const auto& [sweep, chance] : m_threats) {
            const Sweep::Damage damage = sweep.against(course, 0.04);
            danger += chance * (damage.direct + damage.indirect);
        }
        for (const Forecast& other : m_others) {
            if (rams(course, other.course))
                danger += 13 * other.chance;
            const Line sightLine{other.after.position, course.back().position};
            if (!other.after.canFire() || isHidden(m_match, sightLine))
                continue;
            const double offAxis =
                wrapped(angleOf(sightLine.to - sightLine.from) - other.after.heading);
            danger += other.chance * 42 / (1 + 4 * offAxis * offAxis) /
                      (1 + 0.3 * distance(sightLine.from, sightLine.to));
        }
        return danger;
    }

    /// Keeping a full charge is discounted, because a full laser cannot charge any further.
    [[nodiscard]] double nextTurnValue(const Order& order, const Course& course, bool fine) const {
        const Ship after = shipAfter(m_ship, order, course);
        const double held = m_ship.canFire() && !order.fire ? 0.6 : 1;
        return held * (28 * after.charge + (fine ? 0.6 * nextShot(m_match, after, m_others) : 0));
    }

    const Match& m_match;
    const Ship& m_ship;
    Geometry m_arena;
    std::vector<Forecast> m_others;
    std::vector<std::pair<Sweep, double>> m_threats;
};

} // namespace

Order aceOrder(const Match& match, int seat, Random& random) {
    return bestSafe(match, seat, Ace(match, seat, random).rankedChoices());
}

} // namespace fanlight::duel
