#include "app/duel/challenge.h"
#include "app/duel/course.h"
#include "app/duel/formats/replay_file.h"
#include "app/duel/ladder.h"
#include "app/duel/shot_forecast.h"
#include "tests/support/suite.h"

#include <set>

namespace fanlight::tests::challenges_test {

using namespace duel;

Recording replayIn(const QByteArray& bytes) {
    QStringList warnings;
    return readReplay(files::JsonNode::parse(bytes, "replay"), warnings);
}

class ChallengesTest : public QObject {
    Q_OBJECT

private slots:
    void eachChallengeCanBeWonButNotByDoingNothing() {
        std::set<std::string> ids;
        for (const Challenge& challenge : challenges()) {
            ids.insert(challenge.id);
            Match match = challenge.opening();
            Orders orders(match.ships.size());
            orders[0] = challenge.par;
            const TurnRecord record = playTurn(match, orders);
            QVERIFY2(record.orders[0] == challenge.par && match.ships[0].alive(), challenge.id);
            const double par = challenge.scoreOf(challenge.par);
            QVERIFY2(par >= 1 && medalFor(par, par) == Medal::Gold, challenge.id);
            for (int drone = 1; drone < match.seats(); ++drone) {
                double taken = 0;
                for (const Hit& hit : record.hits)
                    taken += hit.victim == drone && hit.attacker == 0 ? hit.damage : 0;
                // A score is rounded to a tenth.
                QVERIFY2(taken >= par - 0.05, challenge.id);
            }
            QVERIFY2(medalFor(challenge.scoreOf({0, idleSpeed, true}), par) == Medal::None,
                     challenge.id);
        }
        QCOMPARE(ids.size(), 20U);
    }

    void aForecastIsTheTurnInWhichTheOthersHoldCourse() {
        optics::Random random(1);
        double total = 0;
        for (int seed = 0; seed < 8; ++seed) {
            Match match = startMatch(seed, 4, {static_cast<Arena>(seed % 4), true});
            Orders orders(4);
            orders[0] = {random.whole(-3000, 3000), match.ships[0].speed, true};
            const ShotForecast forecast = forecastOf(match, 0, *orders[0]);
            std::array<double, maxPilots> taken{};
            for (const Hit& hit : playTurn(match, orders).hits)
                taken.at(hit.victim) += hit.cause == Cause::Laser ? hit.damage : 0;
            for (int seat = 0; seat < 4; ++seat) {
                QNEAR(forecast.damage.at(seat), taken.at(seat), 1e-9);
                total += taken.at(seat);
            }
        }
        QVERIFY(total > 10);
    }

    void nobodyCrashesByFlyingStraightFromAFairStart() {
        for (int choice = 0; choice < 4 * 3 * 2; ++choice) {
            const Rules rules{static_cast<Arena>(choice % 4), choice >= 12};
            const int pilots = 2 + choice % 3;
            for (int seed = 0; seed < sweepOf(20); ++seed) {
                Match match =
                    startMatch(fairSeedFrom(7777ULL * seed, pilots, rules), pilots, rules);
                for (int turn = 0; turn < 2; ++turn)
                    QVERIFY2(playTurn(match, Orders(pilots)).deaths.empty(),
                             qPrintable(QString("choice %1, seed %2").arg(choice).arg(seed)));
            }
        }
    }

    void theFirstTrickShotIsWonByDoingWhatItSays() {
        const Challenge& first = challenges().front();
        const Ship& drone = first.ships[1];
        // The arena shows the drone, and a ghost of it where the turn will leave it.
        for (const Vec2 target :
             {drone.position, courseOf(drone, holdCourse(drone)).back().position}) {
            const Order aimed = orderFacing(first.ships[0], {0, idleSpeed, true}, target);
            QVERIFY(medalFor(first.scoreOf(aimed), first.scoreOf(first.par)) != Medal::None);
        }
    }

    void aChargedStartGivesNoFreeHit() {
        for (int pilots = minPilots; pilots <= maxPilots; ++pilots) {
            Match match = startMatch(1, pilots, {.chargedStart = true});
            match.crystals.clear();
            const ShotForecast forecast = forecastOf(match, 0, {0, match.ships[0].speed, true});
            for (const double damage : forecast.damage)
                QVERIFY(damage < 30);
        }
    }

    void aReplayThatNamesNoRulesHasTheDefaults() {
        QCOMPARE(startMatch(4711, 3, {}).hash(), startMatch(4711, 3).hash());
        QVERIFY(!startMatch(4711, 3).ships[0].canFire());
        QVERIFY(startMatch(4711, 3, {.chargedStart = true}).ships[0].canFire());
    }

    void botsFinishAMatchInEveryArenaAndItsReplayComesBack() {
        for (const Arena arena : {Arena::Lens, Arena::Mirrors, Arena::Grating}) {
            RecordedMatch played({.seed = 5,
                                  .pilots = {{"A", Bot::Rookie}, {"B", Bot::Rookie}},
                                  .rules = {arena, true},
                                  .wins = {1, 0}});
            while (!played.match.isOver() && played.match.turn < 100)
                played.play(botOrders(played.match, played.recording.pilots));
            QVERIFY(played.match.isOver());
            QVERIFY(played.tally.direct + played.tally.indirect > 0);
            QVERIFY(replayIn(writeReplay(played.recording)) == played.recording);
            const std::vector<int> wins = winsAfter(played.recording, played.match);
            QCOMPARE(wins, (std::vector<int>{1 + played.match.ships[0].alive(),
                                             played.match.ships[1].alive()}));
        }
    }

    void theSampleOfVersion2PlaysToItsHashes() {
        const Recording sample = replayIn(files::readFile(inTests("samples/replay-v2.fanlight")));
        QVERIFY(sample.rules == (Rules{Arena::Grating, true}) && sample.length() > 3);
        QCOMPARE(divergenceOf(RecordedMatch(sample), sample), "");
    }

    void eachRungIsKnownByItsMatch() {
        for (int index = 0; const Rung& rung : ladder()) {
            Recording recording{.pilots = {{"Me"}}, .rules = {rung.arena, true}};
            for (const Bot bot : rung.bots)
                recording.pilots.push_back({"Bot", bot});
            QCOMPARE(rungOf(recording), index++);
            recording.pilots.back().bot.reset();
            QCOMPARE(rungOf(recording), std::nullopt);
        }
    }
};

const Listed<ChallengesTest> listed("duel.challenges");

} // namespace fanlight::tests::challenges_test

#include "challenges_test.moc"
