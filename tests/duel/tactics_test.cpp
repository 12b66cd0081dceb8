#include "app/duel/account.h"
#include "app/duel/drill.h"
#include "app/duel/navigation.h"
#include "app/duel/recording.h"
#include "app/duel/shot_forecast.h"
#include "tests/support/suite.h"
#include <future>

namespace fanlight::tests::tactics_test {

using namespace duel;

struct Score {
    double wins = 0;
    double direct = 0;
    double indirect = 0;
    double deaths = 0;
    double shotDown = 0;
};

Score aceAgainst(Bot other, int seat) {
    Score score;
    constexpr int matches = sweepOf(200);
    for (int seed = 0; seed < matches; ++seed) {
        const RecordedMatch played = playBotMatch(seed, seat == 0 ? std::array{Bot::Ace, other}
                                                                  : std::array{other, Bot::Ace});
        score.wins += played.match.winner() == seat ? 1.0 / matches : 0;
        score.direct += played.tally.direct;
        score.indirect += played.tally.indirect;
        score.deaths += double(played.tally.deaths.size());
        score.shotDown +=
            double(std::ranges::count(played.tally.deaths, Cause::Laser, &Death::cause));
    }
    return score;
}

class TacticsTest : public QObject {
    Q_OBJECT

private slots:
    void aceWinsWithTheOptics() {
        for (const auto& [other, least] : {std::pair{Bot::Rookie, 0.85}, {Bot::Pilot, 0.65}}) {
            auto second = std::async(std::launch::async, aceAgainst, other, 1);
            for (const Score& score : {aceAgainst(other, 0), second.get()}) {
                const double indirect = score.indirect / (score.direct + score.indirect);
                qInfo("wins %.3f, indirect %.3f, by laser %.3f", score.wins, indirect,
                      score.shotDown / score.deaths);
                if (sweepsAreWhole)
                    QVERIFY(score.wins >= least && indirect >= 0.2 &&
                            score.shotDown >= 0.6 * score.deaths);
            }
        }
    }

    void accountsMultiplyOutToEveryHit() {
        int throughGlass = 0;
        for (int seed = 0; seed < 6; ++seed) {
            Match match = startMatch(seed, 4);
            for (const PlayedTurn& turn :
                 playBotMatch(seed, std::array{Bot::Ace, Bot::Rookie, Bot::Pilot, Bot::Rookie})
                     .recording.turns) {
                const Match before = match;
                const TurnRecord record = playTurn(match, turn.orders);
                std::array<double, maxPilots> unexplained{};
                for (const Hit& hit : record.hits)
                    unexplained[hit.victim] += hit.cause == Cause::Laser ? hit.damage : 0;
                for (const Account& account : accountsOf(before, record)) {
                    double product = 1.5525 * account.share * account.milliseconds * 0.026;
                    for (const PowerLoss& loss : account.losses) {
                        product *= loss.kept;
                        throughGlass += loss.kind == PowerLoss::Kind::Absorption ? 1 : 0;
                        QVERIFY(loss.kept > 0 && loss.kept < 1 + 1e-12);
                        if (loss.kind == PowerLoss::Kind::Wall)
                            QNEAR(loss.kept, 0.86, 1e-12);
                    }
                    QNEAR(product, account.damage, 1e-9);
                    QBELOW(account.share, 1 + 1e-9);
                    unexplained[account.victim] -= account.damage;
                }
                for (const double damage : unexplained)
                    QNEAR(damage, 0, 1e-9);
            }
        }
        QVERIFY(throughGlass > 0);
    }

    void nobodyHurtsThemselvesInALesson() {
        for (int index = 0; index < drillCount; ++index) {
            const Match match = openingOf(static_cast<Drill>(index));
            for (const Order& order : spreadOfOrders(match.ships[0], 20, 2))
                QCOMPARE(forecastOf(match, 0, {order.turn, order.speed, true}).damage[0], 0.0);
        }
    }

    void eachDrillNeedsDoingAndLeavesRoomForAHand() {
        for (int index = 0; index < drillCount; ++index) {
            const auto drill = static_cast<Drill>(index);
            const Ship ship = openingOf(drill).ships[0];
            QVERIFY(!passes(drill, std::nullopt) && !passes(drill, Order{0, ship.speed, true}));
            const std::vector<Order> orders =
                spreadOfOrders(ship, ship.isMoored() ? 30 : 20, ship.isMoored() ? 2 : 3);
            const auto passing = std::ranges::count_if(orders, [&](const Order& order) {
                const Order armed{order.turn, order.speed, true};
                return passes(drill,
                              ship.isMoored() ? assistAim(openingOf(drill), 0, armed) : armed);
            });
            QVERIFY2(passing >= (ship.isMoored() ? 6 : 10),
                     qPrintable(QString("drill %1: %2").arg(index).arg(passing)));
        }
    }
};

const Listed<TacticsTest> listed("duel.tactics");

} // namespace fanlight::tests::tactics_test

#include "tactics_test.moc"
