// Reads a four-pilot match from standard input, as a seed and then "turn speed fire" for each
// order, with a speed of 0 for none. At each lane width it prints the hash of that match, and of
// four turns of bots. It needs no Qt, so that it can be built for any machine.
#include "app/duel/recording.h"

#include <cinttypes>
#include <cstdio>
#include <hwy/targets.h>
#include <iostream>

using namespace fanlight::duel;

int main() {
    std::uint64_t seed = 0;
    std::cin >> seed;
    Orders orders;
    for (Order order; std::cin >> order.turn >> order.speed >> order.fire;)
        orders.push_back(order.speed == 0 ? std::nullopt : std::optional(order));
    const auto report = [&](std::int64_t target) {
        Match match = startMatch(seed, maxPilots);
        for (std::size_t first = 0; first + maxPilots <= orders.size(); first += maxPilots)
            playTurn(match, std::span(orders).subspan(first, maxPilots));
        RecordedMatch bots({1, {{.bot = Bot::Rookie}, {.bot = Bot::Pilot}, {.bot = Bot::Ace}}});
        while (bots.match.turn < 4)
            bots.play(botOrders(bots.match, bots.recording.pilots));
        std::printf("%s %016" PRIx64 " %016" PRIx64 "\n", hwy::TargetName(target), match.hash(),
                    bots.match.hash());
    };
#ifdef HWY_COMPILE_ONLY_STATIC
    report(HWY_STATIC_TARGET);
#else
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        report(target);
    }
#endif
}
