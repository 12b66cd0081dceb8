#include "app/duel/shot_forecast.h"
#include <numeric>

namespace fanlight::duel {

ShotForecast forecastOf(Match match, int seat, const Order& order) {
    Orders orders(match.seats());
    orders[seat] = order;
    std::vector<Hit> hits = playTurn(match, orders).hits;
    std::erase_if(hits, [](const Hit& hit) { return hit.cause != Cause::Laser; });
    ShotForecast forecast;
    for (const Hit& hit : hits)
        forecast.damage[hit.victim] += hit.damage;
    const auto worst = std::ranges::max_element(forecast.damage);
    double sum = 0;
    for (const Hit& hit : hits) {
        sum += hit.victim == worst - forecast.damage.begin() ? hit.damage : 0;
        if (!forecast.peakSubstep && sum >= *worst / 2)
            forecast.peakSubstep = hit.substep;
    }
    return forecast;
}

Order assistAim(const Match& match, int seat, const Order& order) {
    Order best = order;
    double most = 0;
    for (const int degrees : {0, -1, 1, -2, 2, -3, 3, -4, 4}) {
        const Order turned = legalised(
            match.ships[seat], {order.turn + static_cast<int>(optics::radians(degrees) / tick),
                                order.speed, order.fire});
        const auto damage = forecastOf(match, seat, turned).damage;
        if (const double dealt = std::accumulate(damage.begin(), damage.end(), -damage[seat]);
            dealt > 1.05 * most)
            std::tie(most, best) = std::pair(dealt, turned);
    }
    return best;
}

} // namespace fanlight::duel
