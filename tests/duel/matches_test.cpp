#include "app/duel/recording.h"
#include "tests/support/suite.h"

#include <hwy/targets.h>

namespace fanlight::tests::matches_test {

using namespace duel;
using namespace optics;

struct Scripted {
    std::uint64_t hash = 0;
    Tally tally;
};

/// Four ships that weave and fire whenever they can. No bot is involved, so tuning one leaves it
/// be.
Scripted scriptedMatch(int firstTurnOffset = 0) {
    Match match = startMatch(2026, 4);
    Random random(9);
    Tally tally;
    while (!match.isOver() && match.turn < 100) {
        std::vector<std::optional<Order>> orders(4);
        for (std::optional<Order>& order : orders)
            order = Order{random.whole(9000, 14'000) + std::exchange(firstTurnOffset, 0), minSpeed,
                          true};
        tally.add(playTurn(match, orders));
    }
    return {match.hash(), tally};
}

class MatchesTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { hwy::SetSupportedTargetsForTest(0); }

    void sameSeedAndOrdersGiveTheSameHashAtEveryLaneWidth() {
        const Scripted first = scriptedMatch();
        QVERIFY(first.tally.indirect > 10);
        QVERIFY(scriptedMatch(1).hash != first.hash);
        for (const auto target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            // This changes only when the rules do.
            QCOMPARE(scriptedMatch().hash, 12959724870622986408U);
        }
    }

    void hashCoversTheLastBit() {
        Match match = startMatch(1, 2);
        const std::uint64_t before = match.hash();
        match.ships[1].hull = std::nextafter(match.ships[1].hull, 0.0);
        QVERIFY(match.hash() != before);
    }

    void hundredBotMatchesEndAndFewDeathsAreCrashes() {
        double deaths = 0;
        double crashes = 0;
        for (int seed = 0; seed < sweepOf(100); ++seed) {
            std::vector<Bot> bots;
            bots.reserve(maxPilots);
            for (int seat = 0; seat < 2 + seed % 3; ++seat)
                bots.push_back(static_cast<Bot>((seed / 3 + seat) % 3));
            const RecordedMatch outcome = playBotMatch(seed, bots);
            QVERIFY(outcome.match.isOver());
            QBELOW(outcome.match.turn, 45);
            deaths += double(outcome.tally.deaths.size());
            crashes +=
                double(std::ranges::count(outcome.tally.deaths, Cause::Crash, &Death::cause));
        }
        if (sweepsAreWhole)
            QBELOW(crashes / deaths, 0.25);
    }

    void botsLeadACrossingTarget() {
        for (const Bot bot : {Bot::Rookie, Bot::Pilot}) {
            Match match{.ships = {{.position = {2, 1.5}, .charge = 1},
                                  {.position = {3.4, 1.5}, .heading = pi / 2, .speed = 5000}}};
            const Order order = decide(bot, match, 0);
            QVERIFY(order.fire && order == legalised(match.ships[0], order));
            playTurn(match, std::vector<std::optional<Order>>{order, std::nullopt});
            // Firing straight at where the target started would do under 20.
            QBELOW(match.ships[1].shield + match.ships[1].hull, 200 - 60);
        }
    }
};

const Listed<MatchesTest> listed("duel.matches");

} // namespace fanlight::tests::matches_test

#include "matches_test.moc"
