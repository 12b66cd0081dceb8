#include "app/duel/recording.h"

namespace fanlight::duel {

std::vector<int> winsAfter(const Recording& recording, const Match& match) {
    std::vector<int> wins = recording.wins;
    if (const std::optional<int> winner = match.winner(); winner && !wins.empty())
        ++wins[*winner];
    return wins;
}

bool isSeriesOpen(const std::vector<int>& wins) {
    return !wins.empty() && std::ranges::max(wins) < winsForSeries;
}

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

RecordedMatch::RecordedMatch(const Recording& from)
    : recording(from), match(startMatch(from.seed, from.seats(), from.rules)) {
    recording.turns.clear();
    for (const PlayedTurn& turn : from.turns) {
        Match next = match;
        const TurnRecord record = playTurn(next, turn.orders);
        if (match.isOver() || next.hash() != turn.hash)
            break;
        match = std::move(next);
        tally.add(record);
        recording.turns.push_back(turn);
    }
}

void RecordedMatch::play(const Orders& orders) {
    tally.add(playTurn(match, orders));
    recording.turns.push_back({orders, match.hash()});
}

Orders botOrders(const Match& match, std::span<const Pilot> pilots) {
    return botOrdersInSteps(match, {pilots.begin(), pilots.end()}).finish();
}

optics::Steps<Orders> botOrdersInSteps(Match match, std::vector<Pilot> pilots) {
    Orders orders(pilots.size());
    for (int seat = 0; seat < match.seats(); ++seat) {
        if (const std::optional<Bot> bot = pilots[seat].bot; bot && match.ships[seat].alive())
            orders[seat] = decide(*bot, match, seat);
        co_yield {};
    }
    co_return orders;
}

RecordedMatch playBotMatch(std::uint64_t seed, std::span<const Bot> bots) {
    Recording recording{seed};
    for (const Bot bot : bots)
        recording.pilots.push_back({std::string(botNames[static_cast<std::size_t>(bot)]), bot});
    RecordedMatch played(recording);
    while (!played.match.isOver())
        played.play(botOrders(played.match, recording.pilots));
    return played;
}

} // namespace fanlight::duel
