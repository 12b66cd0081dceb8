#include "app/duel/view/match_text.h"
#include "app/duel/view/showcase.h"
#include "tests/support/driver.h"
#include "tests/support/suite.h"

#include <QSignalSpy>

namespace fanlight::tests::arena_test {

using namespace duel;

DuelGame& gameIn(const Driver& driver, int opponents = 3) {
    driver.duels().options()->setProperty("opponents", opponents);
    driver.duels().startIn(4);
    DuelGame& game = *driver.duels().game();
    driver.waitForFrame();
    return game;
}

const ArenaCamera& cameraOf(const Driver& driver) {
    return driver.duels().stage()->camera();
}

QPointF handleOf(const Driver& driver) {
    return cameraOf(driver).toPixel(
        driver.duels().game()->planner()->plan().value().course.back().position);
}

class ArenaTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QTest::failOnWarning(QRegularExpression(".")); }

    void wholeMatchByMouseAndKeys() {
        const Driver driver({.size = {1024, 768}});
        driver.click("nav/arena");
        DuelGame& game = gameIn(driver);
        QQuickItem* view = driver.find("arenaView");
        bool sawLight = false;
        while (game.planner()->isActive()) {
            // A bot advises; the mouse and keys give the order.
            const duel::Match& match = game.playback().match();
            const duel::Order advice = duel::decide(duel::Bot::Pilot, match, 0);
            const optics::Vec2 target = duel::courseOf(match.ships[0], advice).back().position;
            driver.drag(view, handleOf(driver), cameraOf(driver).toPixel(target));
            const duel::Course shown = game.planner()->plan().value().course;
            QBELOW(distance(shown.back().position, target), 0.015);
            if (advice.fire)
                driver.press(Qt::Key_F);
            QCOMPARE(game.planner()->isArmed(), advice.fire);
            driver.click("arena/commit");
            QTRY_VERIFY(game.isResolving());
            QVERIFY(game.playback().record().moments[1][0].position == shown[1].position);
            if (advice.fire && !std::exchange(sawLight, true)) {
                QVERIFY(!driver.duels().stage()->picture({}, 1).scene.lasers.empty());
                QTRY_VERIFY_WITH_TIMEOUT(!game.isResolving(), 60'000);
            }
            driver.press(Qt::Key_S);
        }
        QTRY_VERIFY_WITH_TIMEOUT(sawLight && game.isFinished(), 60'000);
        QTRY_VERIFY_WITH_TIMEOUT(driver.find("resultSheet"), 60'000);
        QCOMPARE(driver.find("resultSheet")->property("title").toString(), game.verdict());
        QCOMPARE(game.results()->rowCount(), 4);
        driver.click("result/why");
        QVERIFY(game.review()->isOpen());
        driver.press(Qt::Key_W);

        driver.click("result/next");
        QVERIFY(game.planner()->isActive() && !driver.find("resultSheet"));
        QCOMPARE(game.playback().match().hash(), duel::startMatch(4, 4).hash());
    }

    void theArenaFillsTheWindowAndATurnIsForecastAndTold() {
        const Driver driver({.page = "arena", .size = {1366, 768}});
        driver.duels().options()->setProperty("opponents", 3);
        driver.duels().startIn(fairSeedFrom(1, 4, {}), {.chargedStart = true});
        driver.waitForFrame();
        const QPointF span =
            cameraOf(driver).toPixel(arenaBox.max) - cameraOf(driver).toPixel(arenaBox.min);
        QVERIFY(std::abs(span.x() * span.y()) > 0.6 * 1366 * 768);

        DuelGame& game = *driver.duels().game();
        driver.press(Qt::Key_F);
        const int before = game.planner()->order().turn;
        driver.click("aim/1");
        QNEAR(optics::degrees((game.planner()->order().turn - before) * tick), 0.1, 0.01);
        QVERIFY(driver.textOf("advice").contains("hold course"));
        driver.click("aim/moment");
        QNEAR(game.planner()->moment(), 0.5, 0.15);
        driver.click("arena/commit");
        QTRY_VERIFY_WITH_TIMEOUT(game.isResolving(), 30'000);
        game.skip();
        driver.waitForFrame();
        QVERIFY(driver.textOf("story/who/0").contains(u'→') &&
                !driver.textOf("story/how/0").isEmpty());
    }

    void aShotSquareOnToAWallIsWarnedOf() {
        const Match match{.ships = {{.position = {5, 1.8}, .heading = 0, .charge = 1},
                                    {.position = {1, 0.5}, .heading = 0}}};
        const Plan plan(match, 0, {0, idleSpeed, true});
        // The wall returns 86% of a perfect lock.
        QNEAR(plan.forecast.damage[0], 0.86 * 161.46, 3);
        QVERIFY(forecastIn(plan, {"You", "Rose"}).contains("comes home"));
    }

    void labelsNeverCoverEachOther() {
        optics::Random random(1);
        for (int trial = 0; trial < 300; ++trial) {
            const QPointF huddle(random.between(40, 960), random.between(40, 520));
            QList<ShipRow> rows;
            for (const char* name : {"You", "Rose", "A sixteen-letter", "Mint"})
                rows.append({.name = name,
                             .pixelX = huddle.x() + random.between(-30, 30),
                             .pixelY = huddle.y() + random.between(-30, 30),
                             .alive = true,
                             .damage = 24});
            placeLabels(rows, {1000, 560}, 17, 1, {});
            for (int i = 0; i < 4; ++i) {
                QVERIFY(QRectF(0, 0, 1000, 560).contains(rows[i].label));
                for (int j = 0; j < i; ++j)
                    QVERIFY(!rows[i].label.intersects(rows[j].label));
            }
        }
    }

    void keysSteerAndWarnOfACrash() {
        const Driver driver({.page = "arena", .size = {1024, 768}});
        DuelGame& game = gameIn(driver, 1);
        driver.press(Qt::Key_F);
        QVERIFY(!game.planner()->isArmed());
        driver.press(Qt::Key_Left);
        driver.press(Qt::Key_Right, Qt::ShiftModifier);
        QNEAR(optics::degrees(game.planner()->plan().value().order.turn * duel::tick), 4.5, 0.01);
        for (const QDeadlineTimer end(patience); !game.planner()->isCrashing();) {
            QVERIFY(!end.hasExpired());
            for (const Qt::Key key :
                 {Qt::Key_Return, Qt::Key_S, Qt::Key_Up, Qt::Key_Up, Qt::Key_Up}) {
                driver.press(key);
                QTRY_VERIFY(key != Qt::Key_Return || game.isResolving());
            }
            QVERIFY(game.planner()->isActive());
        }
        QVERIFY(driver.textOf("advice").contains("crashes"));
        driver.press(Qt::Key_Return);
        QTRY_COMPARE(game.playback().match().ships[0].death, duel::Cause::Crash);
    }

    void viewZoomsPansTiltsAndResets() {
        const Driver driver({.page = "arena", .size = {1920, 1080}});
        DuelGame& game = gameIn(driver);
        QQuickItem* view = driver.find("arenaView");
        const QPointF pointer(700, 500);
        const optics::Vec2 under = cameraOf(driver).toScene(pointer);
        driver.wheel(view->mapToScene(pointer), 480);
        QVERIFY(cameraOf(driver).isZoomed());
        QBELOW(distance(cameraOf(driver).toScene(pointer), under), 1e-9);
        driver.drag(view, pointer, pointer + QPointF(50, 20), Qt::RightButton);
        QBELOW(distance(cameraOf(driver).toScene(pointer + QPointF(50, 20)), under), 1e-9);
        driver.press(Qt::Key_0);
        QVERIFY(!cameraOf(driver).isZoomed());

        driver.press(Qt::Key_V);
        QVERIFY(!driver.find("arenaLight"));
        const optics::Vec2 target =
            duel::courseOf(game.playback().match().ships[0], {6000, 4000}).back().position;
        driver.drag(view, handleOf(driver), cameraOf(driver).toPixel(target));
        QBELOW(distance(game.planner()->plan().value().course.back().position, target), 0.02);
        // Closing the 3D view in the middle of a frame must be safe.
        for (int toggle = 0; toggle < 9; ++toggle)
            driver.press(Qt::Key_V);
        driver.press(Qt::Key_H);
        QCOMPARE(view->size(), QSizeF(1920, 1080));
    }

    void arenaLooksTheSameAfterAnotherPage() {
        const Driver driver({.page = "arena", .size = {1024, 768}});
        gameIn(driver);
        QSignalSpy frames(&driver.window(), &QQuickWindow::afterAnimating);
        QTRY_VERIFY_WITH_TIMEOUT(!frames.wait(1000), 30'000);
        const QQuickItem* view = driver.find("arenaView");
        const QRect area = view->mapRectToScene(view->boundingRect()).toRect();
        const QImage before = driver.window().grabWindow().copy(area);
        for (const char* page : {"about", "arena"}) {
            driver.navigation().setPage(page);
            driver.waitForFrame();
        }
        QTRY_VERIFY(driver.window().grabWindow().copy(area) == before);
    }

    void matchWaitsForPauseHelpAndOtherPages() {
        const Driver driver({.page = "arena", .size = {1024, 768}});
        DuelGame& game = gameIn(driver);
        QSignalSpy frames(&driver.window(), &QQuickWindow::afterAnimating);
        QTRY_VERIFY_WITH_TIMEOUT(!frames.wait(1000), 30'000);
        driver.press(Qt::Key_Return);
        QTRY_VERIFY(game.isResolving());
        const auto holdsStill = [&] {
            const double before = game.progress();
            QTest::qWait(200);
            return before < 1 && game.progress() == before;
        };
        driver.press(Qt::Key_P);
        QVERIFY(driver.find("matchSheet") && holdsStill());
        driver.press(Qt::Key_Question);
        QVERIFY(driver.find("helpSheet") && holdsStill());
        driver.press(Qt::Key_Escape);
        driver.turnTo(2);
        QVERIFY(holdsStill());
        driver.click("nav/arena");
        driver.press(Qt::Key_S);
        QCOMPARE(game.turn(), 2);
    }

    void homePageShowsARainbow() {
        const Driver driver({.size = {1024, 768}});
        driver.click("home/pause");
        auto& showcase = *driver.find("homePage")->findChild<Showcase*>();
        for (int moment = 0; moment < 4; ++moment) {
            QVERIFY(colourfulPixels(driver.window().grabWindow()) > 15'000);
            for (int step = 0; step < 10; ++step)
                showcase.advance(0.25);
        }
    }
};

const Listed<ArenaTest, QApplication> listed("duel.arena");

} // namespace fanlight::tests::arena_test

#include "arena_test.moc"
