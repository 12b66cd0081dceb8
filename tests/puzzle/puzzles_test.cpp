#include "app/puzzle/generator.h"
#include "app/puzzle/solver.h"
#include "app/puzzle/view/board_drawing.h"
#include "app/puzzle/view/campaign.h"
#include "app/puzzle/view/level_parts.h"
#include "app/puzzle/view/piece_names.h"
#include "app/puzzle/view/puzzle_view.h"
#include "tests/support/driver.h"
#include "tests/support/suite.h"

#include <QSet>

namespace fanlight::tests::puzzles_test {

using namespace puzzle;

class Player : public Driver {
public:
    explicit Player(const QString& settings = {})
        : Driver({.page = "puzzles", .size = {1280, 800}, .settingsFile = settings}) {}

    [[nodiscard]] puzzle::PuzzleGame& game() const { return *puzzles().game(); }

    void bringIntoSight(const QString& name) const {
        find(name)->forceActiveFocus();
        waitForFrame();
    }
    void dragFrom(const QString& tileName, QQuickItem* view, QPointF pixel) const {
        QQuickItem* tile = find(tileName);
        drag(tile, tile->boundingRect().center(), tile->mapFromItem(view, pixel));
    }
    /// From the inventory, and then round by its dial.
    void place(const Piece& piece) const {
        auto* view = findAllOf<puzzle::PuzzleView>().first();
        const render::Viewport viewport = view->viewport();
        dragFrom("piece/" + puzzle::idOf(piece), view, viewport.toPixel(piece.at));
        if (game().isSolved())
            return;
        const Piece held = *game().held();
        const Vec2 knob = puzzle::dialKnob(held);
        const Vec2 turned =
            held.at +
            rotated(knob - held.at, optics::directionAt(optics::radians(piece.angle - held.angle)));
        drag(view, viewport.toPixel(knob), viewport.toPixel(turned));
    }
    void solve() const {
        for (const Piece& piece : std::vector(game().file().level.solution))
            place(piece);
    }
};

class PuzzlesTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QTest::failOnWarning(QRegularExpression(".")); }

    void campaignTeachesEachPieceAndGrowsHarder() {
        QCOMPARE(puzzle::campaignNames().size(), 66);
        QSet<Kind> taught;
        std::vector<int> efforts;
        for (const QString& name : puzzle::campaignNames()) {
            const puzzle::LevelFile file = puzzle::campaignLevel(name);
            QVERIFY2(file.chapter > 0 && !file.idea.isEmpty() && !file.insight.isEmpty(),
                     qPrintable(name));
            if (!file.origin)
                taught << file.level.solution.front().kind;
            if (!file.origin)
                continue;
            for (const Piece& piece : file.level.solution)
                QVERIFY2(taught.contains(piece.kind), qPrintable(name));
            efforts.push_back(file.effort);
        }
        QCOMPARE(taught.size(), 12);
        for (std::size_t i = 1; i < efforts.size(); ++i)
            QVERIFY(efforts[i] > 0.8 * efforts[i - 1] && efforts[i] < 3 * efforts[i - 1]);
    }

    void theLastWorldNeedsInterference() {
        for (int number = 61; number <= 66; ++number) {
            puzzle::Level level = puzzle::campaignLevel(QString::number(number)).level;
            QVERIFY(solves(level.board, level.solution));
            for (Piece& piece : level.board.fixed)
                piece.kind = piece.kind == Kind::FineSplitter ? Kind::Splitter : piece.kind;
            QVERIFY(!solves(level.board, level.solution));
            QVERIFY(!search(level.board, listInventory(level), 3, 500, 1).found);
        }
    }

    void firstLevelByMouseAndProgressIsKept() {
        const QTemporaryDir folder;
        const QString settings = folder.filePath("settings.json");
        {
            const Player player(settings);
            player.click("puzzles/continue");
            player.solve();
            QVERIFY(player.game().isSolved());
            player.click("puzzle/undo");
            QVERIFY(!player.game().isSolved());
            player.press(Qt::Key_Y, Qt::ControlModifier);
            player.click("puzzle/next");
            QCOMPARE(player.puzzles().number(), 2);
        }
        QCOMPARE(Player(settings).puzzles().firstUnsolved(), 2);
    }

    void everyLevelOfTheLaterWorldsByMouse() {
        const Player player;
        player.bringIntoSight("level/31");
        player.click("level/31");
        for (int number = 31; number <= 66; ++number) {
            QCOMPARE(player.puzzles().number(), number);
            player.solve();
            QVERIFY2(player.game().isSolved(), qPrintable(player.game().title()));
            QCOMPARE(player.textOf("puzzle/note"), player.game().file().insight);
            player.click("puzzle/next");
        }
        QVERIFY(player.puzzles().standing().endsWith("108"));
    }

    void hintsComeInStepsAndCostStars() {
        const QTemporaryDir folder;
        {
            const Player player(folder.filePath("settings.json"));
            player.click("level/1");
            player.click("puzzle/hint");
            QCOMPARE(player.textOf("puzzle/note"), player.game().file().idea);
            player.click("puzzle/hint");
            QVERIFY(player.textOf("puzzle/note").contains("ring") && player.game().stars() == 2);
            player.click("puzzle/hint");
            QVERIFY(player.textOf("puzzle/note").contains("outline"));
        }
        const Player player(folder.filePath("settings.json"));
        player.click("level/1");
        player.solve();
        QVERIFY(player.puzzles().standing().endsWith("★ 1"));
        player.click("puzzle/reset");
        player.solve();
        QVERIFY(player.puzzles().standing().endsWith("★ 3"));
    }

    void theDailyPuzzleIsTheDatesOwn() {
        const Player player;
        player.puzzles().endless()->generateDaily({2027, 1, 4});
        QTRY_VERIFY_WITH_TIMEOUT(player.find("levelPlay"), 60'000);
        QVERIFY(player.game().file().level == generate(20270104, 3));
    }

    void editShowsOnlyYourOwnSolution() {
        const QTemporaryDir folder;
        const Level sample = campaignLevel("02").level;
        files::writeFile(folder.filePath("theirs.fanlight"), writeLevel({sample}));
        {
            const Player player(folder.filePath("settings.json"));
            player.opener().open(folder.filePath("theirs.fanlight"));
            player.click("puzzle/edit");
            const LevelFile shown = player.puzzles().bench()->file();
            QVERIFY(shown.draft && shown.level.solution.empty() &&
                    shown.level.board == sample.board);
            for (const Piece& piece : shown.level.spare)
                QCOMPARE(std::ranges::count(sample.solution, piece.at, &Piece::at), 0);
            player.fill("editor/insight", "Well done");
            player.click("editor/try");
            for (const Piece& piece : sample.solution)
                player.place(piece);
            QCOMPARE(player.textOf("puzzle/note"), "Well done");
            player.clickAll({"puzzle/next", "editor/shelve", "editor/shelve", "editor/back"});
            QVERIFY(player.find("shelf/0") && !player.find("shelf/1"));
            player.click("shelf/remove/0");
            QVERIFY(!player.find("shelf/0"));
            player.click("shelf/restore");
        }
        const Player player(folder.filePath("settings.json"));
        player.click("shelf/0");
        player.click("puzzle/edit");
        QVERIFY(player.puzzles().bench()->isProved());
    }

    void theBenchHoldsEveryLevelUnchanged() {
        for (const QString& name : campaignNames()) {
            const LevelFile file = campaignLevel(name);
            const Level back = levelOf(documentOf(file));
            QVERIFY2(objectionTo(documentOf(file)).isEmpty() && !flawInProof(back),
                     qPrintable(name));
            QVERIFY2(listInventory(back) == listInventory(file.level) &&
                         back.board.sources == file.level.board.sources,
                     qPrintable(name));
        }
    }

    void aGeneratedLevelByMouse() {
        const Player player;
        player.puzzles().endless()->setProperty("seed", " 7 ");
        player.bringIntoSight("endless/generate");
        player.click("endless/difficulty/5");
        player.click("endless/generate");
        QTRY_VERIFY_WITH_TIMEOUT(player.find("levelPlay"), 60'000);
        player.waitForFrame();
        QCOMPARE(player.game().file().level.solution.size(), 3U);
        player.solve();
        QVERIFY(player.game().isSolved());
        player.click("puzzle/reset");
        QVERIFY(player.game().placed().empty());
    }

    void byKeysAndByHint() {
        const Player player;
        player.click("level/1");
        player.press(Qt::Key_1);
        const Piece wanted = player.game().file().level.solution[0];
        for (int step = 0; step < 18; ++step)
            player.press(Qt::Key_Q);
        while (player.game().held()->at.x < wanted.at.x - 0.02)
            player.press(Qt::Key_Right);
        for (int step = 0; step < 30 && !player.game().isSolved(); ++step)
            player.press(Qt::Key_Up);
        QVERIFY(player.game().isSolved());
        player.press(Qt::Key_Return);
        for (const Qt::Key key : {Qt::Key_H, Qt::Key_H, Qt::Key_H, Qt::Key_1})
            player.press(key);
        QVERIFY(player.game().placed() == std::vector{player.game().file().level.solution[0]});
    }

    void aLevelIsBuiltProvedSavedAndOpenedElsewhere() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("ours.fanlight");
        {
            const Player maker;
            maker.click("puzzles/editor");
            puzzle::LevelBench& bench = *maker.puzzles().bench();
            maker.dragFrom("offer/mirror/white", maker.find("bench"),
                           bench.viewport().toPixel({2, 2.5}));
            maker.click("editor/title");
            maker.type("<b>Ours</b>");
            QVERIFY(!bench.isProved() && bench.file().draft);
            maker.click("editor/try");
            maker.place({.at = {4, 1}, .angle = 45});
            maker.click("puzzle/next");
            QVERIFY(bench.isProved());
            maker.click("editor/save");
            maker.answerFileDialog(path);
        }
        const Driver classmate({.size = {1024, 768}, .file = path});
        QCOMPARE(classmate.find("puzzle/title")->property("text"), "<b>Ours</b>");
        QVERIFY(classmate.find("piece/mirror/white") && !classmate.find("puzzle/next"));
    }

    void aCopiedPieceKeepsItsRoleAndALabPartHasNone() {
        const Player maker;
        maker.click("puzzles/editor");
        LevelBench& bench = *maker.puzzles().bench();
        bench.add("filter/green");
        bench.setUse(int(Use::Fixed));
        bench.copy();
        bench.paste();
        bench.duplicate();
        const Level level = bench.file().level;
        QCOMPARE(std::ranges::count(level.board.fixed, Hue::Green, &Piece::hue), 3);
        for (const scene::Element& element : bench.document().parts)
            QCOMPARE(element.id, "");

        bench.editor()->add({scene::offerNamed(u"mirror")});
        QVERIFY(maker.notice().contains("only the parts in its own palette"));
        QVERIFY(bench.file().level == level);
    }

    void aBrokenLevelIsRefusedAndDamagedProgressSetAside() {
        const QTemporaryDir folder;
        const QByteArray damaged = files::readFile(inTests("samples/progress-v1.json")).left(90);
        files::writeFile(folder.filePath("progress.json"), damaged);
        const Player player(folder.filePath("settings.json"));
        const auto notice = [&] { return player.notice(); };
        QVERIFY(notice().contains("progress.json.damaged"));
        player.click("notice/dismiss");
        player.click("level/1");
        player.solve();
        QCOMPARE(files::readFile(folder.filePath("progress.json.damaged")), damaged);

        puzzle::LevelFile tampered = puzzle::campaignLevel("02");
        tampered.level.solution[0].angle += 20;
        files::writeFile(folder.filePath("bad.fanlight"), puzzle::writeLevel(tampered));
        player.opener().open(folder.filePath("bad.fanlight"));
        QCOMPARE(notice(), "bad.fanlight: solution: The solution does not light every target.");
        QVERIFY(player.game().isSolved());
    }
};

const Listed<PuzzlesTest, QApplication> listed("puzzle.puzzles");

} // namespace fanlight::tests::puzzles_test

#include "puzzles_test.moc"
