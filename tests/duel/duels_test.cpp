#include "app/duel/ladder.h"
#include "app/duel/navigation.h"
#include "app/duel/view/hit_report.h"
#include "tests/support/driver.h"
#include "tests/support/suite.h"

namespace fanlight::tests::duels_test {

using namespace duel;

const QString sample = inTests("samples/replay-v1.fanlight");

class Pilot : public Driver {
public:
    explicit Pilot(const QString& settingsFile = {})
        : Driver({.page = "arena", .size = {1100, 720}, .settingsFile = settingsFile}) {
        settings().store("network/listen", "127.0.0.1");
        if (duels().isFirstFlight()) {
            duels().options()->setProperty("opponents", 3);
            click("briefing/leave");
        }
    }

    [[nodiscard]] DuelGame& game() const { return *duels().game(); }

    void steerTo(const duel::Order& order) const {
        const Plan plan = game().planner()->plan().value();
        drag(find("arenaView"), duels().stage()->camera().toPixel(plan.course.back().position),
             duels().stage()->camera().toPixel(
                 courseOf(game().playback().match().ships[plan.seat], order).back().position));
    }

    void give(const duel::Order& order) const {
        steerTo(order);
        if (order.fire)
            press(Qt::Key_F);
        click("arena/commit");
    }

    /// Flat out and straight on, the player soon meets one. The match is then played to its end.
    void flyIntoAWall() const {
        for (const QDeadlineTimer end(patience); !game().isFinished(); QTest::qWait(5)) {
            QVERIFY(!end.hasExpired());
            if (game().planner()->isActive()) {
                game().planner()->steer({0, maxSpeed});
                game().commit();
            }
            game().skip();
        }
    }

    void openRoom() const {
        click("lobby/host");
        QTRY_COMPARE_WITH_TIMEOUT(duels().lobby()->peopleHere(), 1, patience);
    }

    void skipTurn() const {
        QTRY_VERIFY_WITH_TIMEOUT(game().isResolving(), 30'000);
        game().skip();
        waitForFrame();
    }
};

class DuelsTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QTest::failOnWarning(QRegularExpression(".")); }

    void aChildWinsTheFirstFlightWithOneControlAtATime_data() { addScreenRows(); }
    void aChildWinsTheFirstFlightWithOneControlAtATime() {
        QFETCH(QSize, screen);
        const Driver child({.page = "arena", .size = screen});
        DuelGame& game = *child.duels().game();
        const auto touch = [&](Vec2 place) {
            // The button's last press must not make this a double tap.
            QTest::qWait(500);
            // A finger lands some way from what it means.
            child.tap(
                child.find("arenaView")
                    ->mapToScene(child.duels().stage()->camera().toPixel(place) + QPointF(3, -3)));
        };
        const auto fly = [&] {
            QTest::qWait(500);
            child.use({"arena/commit"});
            game.skip();
            child.waitForFrame();
            QCOMPARE(game.match().ships[0].shield, fullShield);
        };
        fly();
        QCOMPARE(child.textOf("arena/commit"), "Try again");
        touch({3, 1});
        const std::array<Vec2, drillCount> places{
            {{3.7, 2.1}, {3.2, 2.2}, {3.1, 1.92}, {2.85, 1.45}, {2.25, 1.52}, {3.65, 1.78}}};
        for (int index = 0; index < drillCount; ++index) {
            const auto drill = static_cast<Drill>(index);
            QCOMPARE(child.duels().tutorial()->drill(), drill);
            QCOMPARE(child.find("arena/arm") != nullptr, drill == Drill::Sweep);
            QVERIFY(!child.reach("aim/0"));
            QCOMPARE(child.find("arena/commit")->isEnabled(), drill != Drill::Steer);
            if (drill == Drill::Sweep)
                child.use({"arena/arm"});
            touch(places[index]);
            fly();
            QVERIFY2(child.duels().tutorial()->hasPassed(),
                     qPrintable(child.textOf("briefing/text")));
            QTest::qWait(500);
            child.use({"arena/commit"});
        }
        QVERIFY(!child.find("briefing") && game.planner()->isActive());
        QCOMPARE(game.match().seats(), 2);
        QCOMPARE(child.duels().contest(), "The ladder: rung 1 of 8");
    }

    void everyTrickShotIsWonByHandAndItsMedalKept() {
        const QTemporaryDir folder;
        {
            const Pilot pilot(folder.filePath("settings.json"));
            pilot.click("arena/shots");
            pilot.click("shot/0");
            for (const Challenge& challenge : challenges()) {
                const Planner& planner = *pilot.game().planner();
                const auto miss = [&] {
                    return optics::degrees((challenge.par.turn - planner.order().turn) * tick);
                };
                pilot.steerTo(challenge.par);
                for (int nudges = 0; std::abs(miss()) > 0.06 && nudges < 40; ++nudges)
                    pilot.click(miss() > 0.9    ? "aim/0"
                                : miss() > 0    ? "aim/1"
                                : miss() > -0.9 ? "aim/2"
                                                : "aim/3");
                pilot.click("arena/commit");
                pilot.skipTurn();
                QVERIFY2(pilot.duels().trickShots()->hasPassed(), challenge.id);
                pilot.click("briefing/next");
            }
        }
        const Pilot again(folder.filePath("settings.json"));
        again.click("arena/pause");
        again.click("menu/shots");
        QVERIFY(again.find("shot/19")->property("medal").toInt() > 0);
    }

    void aSeriesKeepsItsScoreUntilSomebodyWinsTwo() {
        const Pilot pilot;
        pilot.clickAll({"arena/pause", "opponents/0", "series/1", "arenaKind/2", "newArena"});
        int matches = 0;
        for (bool open = true; open && matches < 9; ++matches) {
            pilot.flyIntoAWall();
            QTRY_VERIFY_WITH_TIMEOUT(pilot.find("resultSheet"), 30'000);
            open = pilot.textOf("result/next") != "Rematch";
            QVERIFY(!pilot.textOf("result/contest").isEmpty());
            pilot.click("result/next");
        }
        QVERIFY(matches >= winsForSeries && matches < 9);
    }

    void aSeriesOutlastsTheWindow() {
        Pilot pilot;
        pilot.use({"arena/pause", "opponents/0", "series/1", "newArena"});
        pilot.flyIntoAWall();
        const QString score = pilot.duels().contest();
        QVERIFY(score.contains('1'));
        pilot.restart();
        QCOMPARE(pilot.duels().contest(), score);
        pilot.duels().playOn();
        const std::uint64_t second = pilot.game().match().hash();
        pilot.restart();
        QCOMPARE(pilot.duels().contest(), score);
        QCOMPARE(pilot.game().match().hash(), second);
    }

    void everyRungAndEveryChoiceInTheMenuStarts() {
        const Pilot pilot;
        for (int rung = 0; const Rung& step : ladder()) {
            pilot.duels().climb(rung++);
            QCOMPARE(pilot.game().match().seats(), 1 + std::ssize(step.bots));
        }
        MatchOptions& options = *pilot.duels().options();
        for (int choice = 0; choice < 4 * 4 * 3 * 4 * 2 * 2; ++choice) {
            options.people = 1 + choice % 4;
            options.opponents = choice / 4 % 4;
            options.skill = choice / 16 % 3;
            options.arena = choice / 48 % 4;
            options.charged = choice / 192 % 2 == 1;
            options.series = choice >= 384;
            pilot.duels().start();
            QCOMPARE(pilot.game().match().seats(),
                     std::clamp(options.people + options.opponents, minPilots, maxPilots));
            QCoreApplication::processEvents();
        }
    }

    void theStoryGivesEachRouteItsOwnDamage() {
        int split = 0;
        for (int seed = 0; seed < 12; ++seed) {
            Playback playback(startMatch(seed, 2));
            for (const PlayedTurn& turn :
                 playBotMatch(seed, std::array{Bot::Pilot, Bot::Pilot}).recording.turns) {
                playback.playTurn(turn.orders);
                playback.skipToEnd();
                const QStringList names{"A", "B"};
                for (const StoryRow& row : Story(playback).rows(names)) {
                    QMap<QString, double> byRoute;
                    for (const Account& account : accountsOf(playback.before(), playback.record()))
                        if (row.who == names[account.attacker] + " → " + names[account.victim])
                            byRoute[routeOf(account)] += account.damage;
                    const QString how = row.how.section(':', 0, 0);
                    if (byRoute.contains(how))
                        QNEAR(row.amount.mid(1).toDouble(), byRoute[how], 1);
                    else if (!row.who.isEmpty())
                        QNEAR(how.section(' ', 0, 0).toDouble(),
                              byRoute.value(how.section(';', 0, 0).section(' ', 1)), 1);
                    split += how.contains(';') ? 1 : 0;
                }
            }
        }
        QVERIFY(split > 0);
    }

    void theLadderOpensOneRungAtATime() {
        const Pilot pilot;
        pilot.click("arena/ladder");
        QVERIFY(!pilot.find("rung/1")->isEnabled());
        pilot.click("rung/0");
        QCOMPARE(pilot.game().match().seats(), 2);
        QVERIFY(pilot.duels().contest().contains("1") && pilot.textOf("presence/1") == "bot");
    }

    void hotSeatHidesOrdersAndKeepsTheClock() {
        const Pilot pilot;
        pilot.clickAll({"arena/pause", "people/2", "opponents/1", "newArena"});
        const duel::Match opening = pilot.game().playback().match();
        std::vector<duel::Order> planned;
        for (const QString name : {"Sky", "Rose", "Amber"}) {
            QVERIFY(pilot.textOf("handOver/name").startsWith(name));
            QVERIFY(!pilot.duels().stage()->overlay() &&
                    pilot.game().planner()->summary().isEmpty() &&
                    pilot.duels().stage()->picture({}, 1).sights.paths.empty());
            pilot.game().spend(100);
            pilot.click("handOver/ready");
            const duel::Order offered = openingOrder(opening, int(planned.size()));
            QVERIFY(pilot.game().planner()->plan().value().order == offered);
            pilot.press(offered.turn > 0 ? Qt::Key_Right : Qt::Key_Left);
            planned.push_back(pilot.game().planner()->plan().value().order);
            QVERIFY(planned.back() != offered);
            if (name == "Rose")
                pilot.game().spend(25);
            else
                pilot.press(Qt::Key_Return);
        }
        pilot.skipTurn();
        const std::vector<duel::Order>& orders = pilot.game().playback().record().orders;
        QVERIFY(orders.size() == 4 && orders[0] == planned[0] && orders[1] == planned[1] &&
                orders[2] == planned[2]);
    }

    void anInterruptedMatchComesBackAndCanBeSaved() {
        const QTemporaryDir folder;
        std::uint64_t hash = 0;
        {
            const Pilot pilot(folder.filePath("settings.json"));
            pilot.duels().startIn(4);
            pilot.give({9000, 2000});
            pilot.skipTurn();
            hash = pilot.game().playback().match().hash();
        }
        const Pilot pilot(folder.filePath("settings.json"));
        QVERIFY(pilot.game().planner()->isActive() &&
                pilot.game().playback().match().hash() == hash);
        pilot.click("arena/pause");
        pilot.click("menu/save");
        pilot.answerFileDialog(folder.filePath("ours"));
        QCOMPARE(loadReplay(folder.filePath("ours.fanlight")).turns.at(0).hash, hash);
        pilot.click("menu/replays");
        pilot.click("replay/0");
        QVERIFY(pilot.game().review()->isPlaying());
        pilot.press(Qt::Key_W);
        QVERIFY(pilot.game().planner()->isActive() && pilot.game().turn() == 2);
    }

    void aReplayIsScrubbedAndAHitExplained() {
        const Pilot pilot;
        pilot.opener().open(sample);
        Review& review = *pilot.game().review();
        pilot.click("review/play");
        while (pilot.find("hit/0") == nullptr)
            pilot.click("review/later");
        pilot.click("review/track");
        QNEAR(review.position(), 0.5, 0.01);
        pilot.click("hit/0");
        QVERIFY(pilot.duels().stage()->overlay() &&
                pilot.game().playback().isFiring(review.account()->attacker));
        QCOMPARE(pilot.find("account/0")->property("detail"), "1.5525");
        pilot.click("account/0");
        QCOMPARE(pilot.navigation().page(), "8");

        const QTemporaryDir folder;
        duel::Recording tampered = loadReplay(sample);
        tampered.turns[2].orders[0].reset();
        files::writeFile(folder.filePath("bad.fanlight"), duel::writeReplay(tampered));
        pilot.opener().open(folder.filePath("bad.fanlight"));
        QVERIFY(pilot.notice().startsWith("bad.fanlight: turns[2]") && review.account());
    }

    void oneWavelengthIsNotWrittenAsARange() {
        duel::Account account{.shortestWavelength = 398,
                              .longestWavelength = 398,
                              .losses = {{duel::PowerLoss::Kind::Entering}}};
        QCOMPARE(accountRows(account)[1].words, "Its share here, 398 nm");
        account.longestWavelength = 450;
        QCOMPARE(accountRows(account)[1].words, "Its share here, 398–450 nm");
    }

    void aBadgeOnAWallIsWhollyInSight() {
        ArenaCamera camera;
        const optics::Box arena = duel::arenaBox;
        for (const QSizeF size : {QSizeF(400, 900), QSizeF(900, 300)}) {
            camera.resize(size);
            for (const optics::Vec2 corner : {arena.min, arena.max}) {
                const duel::Account account{.losses = {{.place = corner}},
                                            .path = {arena.centre(), corner}};
                const model::Diagram diagram = pathDiagram(account, camera, 1.5);
                const auto& badge = std::get<model::Path>(*(diagram.shapes.end() - 2));
                for (const optics::Vec2 point : badge.points)
                    QVERIFY(QRectF({}, size).contains(point.x, -point.y));
            }
        }
    }

    void afterTheLobbyBothPlayersHaveTheKeyboard() {
        const Pilot host;
        host.clickAll({"arena/pause", "menu/friends"});
        host.fill("lobby/name", "Ann");
        host.openRoom();

        const Pilot guest;
        guest.clickAll({"arena/pause", "menu/friends"});
        guest.fill("lobby/name", "Bob");
        guest.fill("lobby/address", host.duels().lobby()->property("ownAddresses").toString());
        guest.press(Qt::Key_Return);
        guest.type(host.duels().lobby()->property("code").toString());
        guest.press(Qt::Key_Return);
        QTRY_COMPARE_WITH_TIMEOUT(host.duels().lobby()->peopleHere(), 2, 30'000);
        host.activate();
        host.click("lobby/start");

        for (const Pilot* pilot : {&guest, &host}) {
            QTRY_VERIFY_WITH_TIMEOUT(
                !pilot->find("friendsSheet") && pilot->game().planner()->isActive(), 30'000);
            pilot->activate();
            pilot->press(Qt::Key_V);
            QVERIFY(pilot->find("arena/tilt")->property("selected").toBool());
            pilot->press(Qt::Key_V);
            pilot->press(Qt::Key_Return);
        }
        for (const Pilot* pilot : {&guest, &host}) {
            QTRY_COMPARE_WITH_TIMEOUT(pilot->game().playback().match().turn, 1, 15'000);
            QVERIFY(pilot->duels().lobby()->isInRoom());
        }
    }

    void aDroppedGuestIsShownOfflineAndOfferedTheWayBack() {
        const QTemporaryDir folder;
        const Pilot host;
        host.clickAll({"arena/pause", "menu/friends"});
        host.fill("lobby/name", "Ann");
        host.openRoom();
        host.click("seconds/4");
        {
            const Pilot guest(folder.filePath("settings.json"));
            guest.clickAll({"arena/pause", "menu/friends"});
            guest.fill("lobby/name", "Bob");
            guest.fill("lobby/address", host.duels().lobby()->property("ownAddresses").toString());
            guest.fill("lobby/code", host.duels().lobby()->property("code").toString());
            guest.click("lobby/join");
            QTRY_COMPARE_WITH_TIMEOUT(host.duels().lobby()->peopleHere(), 2, 30'000);
            host.activate();
            host.click("lobby/start");
            QTRY_VERIFY_WITH_TIMEOUT(
                guest.game().planner()->isActive() && !guest.find("friendsSheet"), 30'000);
            QVERIFY(!guest.find("clock"));
            host.click("arena/commit");
            QTRY_COMPARE_WITH_TIMEOUT(guest.textOf("presence/0"), "ready", 30'000);
        }
        QTRY_COMPARE_WITH_TIMEOUT(host.textOf("presence/1"), "offline", 30'000);
        const Pilot guest(folder.filePath("settings.json"));
        guest.click("rejoin/next");
        QTRY_VERIFY_WITH_TIMEOUT(guest.duels().lobby()->peopleHere() == 2 &&
                                     guest.game().planner()->isActive() &&
                                     !guest.find("friendsSheet"),
                                 30'000);
        guest.click("arena/commit");
        QTRY_COMPARE_WITH_TIMEOUT(host.game().match().turn, 1, 30'000);
    }

    void twoWindowsPlayOverLoopbackAndTheGuestHostsAgain() {
        const QString markup = "<b>Ann</b>";
        const Pilot host;
        host.duels().options()->setProperty("opponents", 1);
        host.clickAll({"arena/pause", "menu/friends", "lobby/host"});
        QVERIFY(host.textOf("lobby/problem").contains("name") && !host.duels().lobby()->isInRoom());
        host.fill("lobby/name", markup);
        host.openRoom();

        const Pilot guest;
        const auto join = [](const Pilot& joiner, const Pilot& room, const QString& code) {
            joiner.activate();
            joiner.fill("lobby/address", room.duels().lobby()->property("ownAddresses").toString());
            joiner.fill("lobby/code",
                        code.isEmpty() ? room.duels().lobby()->property("code").toString().toLower()
                                       : code);
            joiner.click("lobby/join");
        };
        guest.click("arena/pause");
        guest.click("menu/friends");
        guest.fill("lobby/name", "Bob");
        join(guest, host, "ACE3 47HK");
        QTRY_COMPARE_WITH_TIMEOUT(guest.textOf("lobby/problem").left(30),
                                  "Nothing is open with that code", 30'000);
        join(guest, host, {});
        QTRY_COMPARE_WITH_TIMEOUT(guest.textOf("seat/0"), markup, 30'000);
        QCOMPARE(guest.find("seat/0")->property("textFormat").toInt(), int(Qt::PlainText));

        const auto playTurn = [&](const Pilot& starter, int turn) {
            QTRY_COMPARE_WITH_TIMEOUT(starter.duels().lobby()->peopleHere(), 2, 30'000);
            starter.activate();
            starter.click("lobby/start");
            for (const Pilot* pilot : {&host, &guest}) {
                QTRY_VERIFY_WITH_TIMEOUT(!pilot->find("friendsSheet") &&
                                             pilot->game().planner()->isActive() &&
                                             pilot->find("clock"),
                                         30'000);
                pilot->activate();
                pilot->give({9000, 2000});
            }
            for (const Pilot* pilot : {&host, &guest})
                QTRY_COMPARE_WITH_TIMEOUT(pilot->game().playback().match().turn, turn, 30'000);
            QCOMPARE(guest.game().playback().match().hash(), host.game().playback().match().hash());
            QCOMPARE(guest.game().playback().match().seats(), 3);
        };
        playTurn(host, 1);

        host.activate();
        host.clickAll({"arena/pause", "menu/friends", "lobby/leave"});
        QTRY_COMPARE_WITH_TIMEOUT(guest.textOf("lobby/problem"), "The room has been closed.",
                                  30'000);
        guest.activate();
        guest.click("lobby/again");
        guest.click("rehost/0");
        QTRY_COMPARE_WITH_TIMEOUT(guest.duels().lobby()->peopleHere(), 1, patience);
        join(host, guest, {});
        // The first seat leads, on whoever's computer the room is.
        playTurn(host, 2);
    }
};

const Listed<DuelsTest, QApplication> listed("duel.duels");

} // namespace fanlight::tests::duels_test

#include "duels_test.moc"
