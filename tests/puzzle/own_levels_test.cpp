#include "app/puzzle/view/campaign.h"
#include "tests/support/driver.h"
#include "tests/support/suite.h"

namespace fanlight::tests::own_levels_test {

class OwnLevelsTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder;

private slots:
    void initTestCase_data() { addScreenRows(); }
    void init() { QTest::failOnWarning(QRegularExpression(".")); }

    void aSecondLevelStandsBesideTheFirst() {
        QFETCH_GLOBAL(QSize, screen);
        const Driver driver({.page = "puzzles", .size = screen});
        driver.use({"puzzles/editor"});
        const auto shelved = [&] { return driver.puzzles().shelf()->rows()->rowCount(); };
        for (const char* title : {"One", "Two", "Three"}) {
            driver.puzzles().bench()->setTitle(title);
            driver.use({"editor/shelve"});
        }
        QCOMPARE(shelved(), 3);
        driver.puzzles().bench()->setTitle("Three, mended");
        driver.waitForFrame();
        driver.use({"editor/replace", "editor/back"});
        QCOMPARE(shelved(), 3);

        driver.doubleClick("shelf/remove/0");
        QCOMPARE(shelved(), 2);
        driver.use({"shelf/remove/0", "shelf/restore", "shelf/restore"});
        QCOMPARE(shelved(), 3);
    }

    void theEditorShowsTheUseThatWasChosen() {
        QFETCH_GLOBAL(QSize, screen);
        const Driver driver({.page = "puzzles", .size = screen});
        driver.use({"puzzles/editor", "offer/mirror/white", "editor/use/1"});
        QVERIFY(driver.find("editor/use/1")->property("selected").toBool());
        driver.puzzles().bench()->editor()->undo();
        QVERIFY(driver.find("editor/use/0")->property("selected").toBool());
    }

    void aReloadKeepsTheDailyPuzzleAndASavedLevelsSolution() {
        QFETCH_GLOBAL(QSize, screen);
        Driver driver({.page = "puzzles", .size = screen});
        driver.use({"puzzles/daily"});
        QTRY_VERIFY_WITH_TIMEOUT(driver.find("levelPlay"), patience);
        const puzzle::LevelFile daily = driver.puzzles().game()->file();
        driver.press(Qt::Key_1);
        driver.reload();
        QVERIFY(driver.find("levelPlay") && driver.puzzles().game()->file() == daily);
        QCOMPARE(driver.puzzles().game()->placed().size(), 1U);

        driver.puzzles().setProperty("view", "edit");
        driver.puzzles().bench()->load(puzzle::campaignLevel(puzzle::campaignNames().first()),
                                       true);
        QVERIFY(driver.puzzles().file()->saveTo(folder.filePath("level.fanlight")));
        const puzzle::LevelFile own = driver.puzzles().bench()->file();
        driver.reload();
        QVERIFY(driver.find("levelEditor") && driver.puzzles().bench()->file() == own);
        QVERIFY(!own.draft && !driver.puzzles().file()->isModified());
    }

    void aHintSaysWhenItCostsAStar() {
        QFETCH_GLOBAL(QSize, screen);
        const Driver driver({.size = screen, .file = "#page=puzzles&level=1&v=1"});
        const puzzle::PuzzleGame& game = *driver.puzzles().game();
        for (int hint = 0; hint < 4; ++hint) {
            const bool warns = driver.textOf("puzzle/hint").contains(QRegularExpression("star|★"));
            const int stars = game.stars();
            driver.use({"puzzle/hint"});
            QCOMPARE(game.stars() < stars, warns);
        }
        QCOMPARE(game.stars(), 1);
    }
};

const Listed<OwnLevelsTest, QApplication> listed("puzzle.own_levels");

} // namespace fanlight::tests::own_levels_test

#include "own_levels_test.moc"
