#include "app/duel/bot_match.h"

namespace fanlight::duel {

void Tally::add(const TurnRecord& record) {
    deaths.insert(deaths.end(), record.deaths.begin(), record.deaths.end());
    for (const Hit& hit : record.hits) {
        if (hit.cause != Cause::Laser)
            continue;
        (hit.direct ? direct : indirect) += hit.damage;
        if (hit.attacker && *hit.attacker != hit.victim)
            dealt[*hit.attacker] += hit.damage;
    }
}

std::vector<std::optional<Order>> botOrders(const Match& match,
                                            std::span<const std::optional<Bot>> seats) {
    std::vector<std::optional<Order>> orders(seats.size());
    for (int seat = 0; seat < match.seats(); ++seat)
        if (const std::optional<Bot> bot = seats[seat]; bot && match.ships[seat].alive())
            orders[seat] = decide(*bot, match, seat);
    return orders;
}

Outcome playBotMatch(std::uint64_t seed, std::span<const Bot> bots) {
    const std::vector<std::optional<Bot>> seats(bots.begin(), bots.end());
    Outcome outcome{startMatch(seed, static_cast<int>(bots.size()))};
    while (!outcome.match.isOver())
        outcome.tally.add(playTurn(outcome.match, botOrders(outcome.match, seats)));
    return outcome;
}

} // namespace fanlight::duel
