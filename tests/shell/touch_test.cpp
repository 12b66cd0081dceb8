#include "app/book/chapter_text.h"
#include "app/kit/figures/panel_view.h"
#include "app/puzzle/view/board_drawing.h"
#include "app/puzzle/view/piece_names.h"
#include "app/puzzle/view/puzzle_view.h"
#include "tests/support/driver.h"
#include "tests/support/suite.h"

namespace fanlight::tests::touch_test {

constexpr QSize tablet{1180, 820};

class Fingers : public Driver {
public:
    using Driver::Driver;

    void tap(const QString& name) const { Driver::tap(centreOf(name)); }

    /// The names of the controls and figures that stick out of the window's sides.
    [[nodiscard]] QStringList overhanging() const {
        QStringList names;
        for (const QQuickItem* item : findAll([](QQuickItem* each) {
                 return each->activeFocusOnTab() || each->objectName().startsWith("figure/");
             })) {
            const QRectF box = item->mapRectToScene(item->boundingRect());
            if (box.left() < -1 || box.right() > window().width() + 1)
                names.append(item->objectName() + " " + item->property("text").toString());
        }
        return names;
    }
};

class TouchTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QTest::failOnWarning(QRegularExpression(".")); }

    void chaptersAndPuzzlesFitAPhone() {
        const Fingers reader({.size = phone});
        QStringList links{"#page=home", "#page=puzzles", "#page=puzzles&level=1&v=1",
                          "#page=puzzles&level=30&v=1"};
        for (int chapter = 1; chapter <= model::chapterCount; ++chapter)
            links.append("#page=" + QString::number(chapter));
        for (const QString& link : links) {
            reader.opener().open(link);
            reader.waitForFrame();
            reader.waitForFrame();
            QVERIFY2(reader.overhanging().isEmpty(),
                     qPrintable(link + ": " + reader.overhanging().join(", ")));
        }
        for (const char* button : {"nav/share", "share/close", "nav/contents", "contents/glossary",
                                   "contents/close", "nav/menu", "nav/settings"}) {
            reader.tap(button);
            QCOMPARE(reader.overhanging(), QStringList());
        }
    }

    void aFingerDragsThePinnedFigureAndScrollsTheText() {
        const Fingers reader({.size = phone, .file = "#figure=prism&v=1"});
        const kit::FigureModel& prism = *reader.shell().book()->figure("prism");
        const auto* view = reader.findAllOf<kit::PanelView>(reader.find("figure/prism")).first();
        const auto corner = [&] { return view->mapToScene({view->width() - 20, 80}); };
        QTRY_VERIFY(QRectF({}, phone).contains(corner()));
        reader.swipe({{corner(), corner() - QPointF(200, 0)}});
        QVERIFY(prism.isTouched());

        const model::Values values = prism.values();
        const QPointF pinned = corner();
        const auto scrolled = [&] {
            return reader.find("scroller")->property("contentY").toDouble();
        };
        const double before = scrolled();
        reader.swipe({{reader.centreOf("scroller"), reader.centreOf("scroller") - QPointF(0, 70)}});
        QVERIFY(scrolled() > before + 30 && corner() == pinned);
        QVERIFY(prism.values() == values);
    }

    void everySwipeMovesTheTextAsFarAsTheFinger() {
        for (const char* page : {"2", "home"}) {
            const Fingers reader({.page = page, .size = phone});
            const QQuickItem* marker = reader.find(page == QString("2") ? "next" : "home/4");
            const auto top = [&] { return marker->mapToScene({}).y(); };
            for (const double stride : {150, 90, 120, -60}) {
                const double before = top();
                reader.swipe({{{8, 760}, {8, 760 - stride}}}, 200);
                QTest::qWait(100);
                QNEAR(before - top(), stride, 5);
            }
        }
    }

    void fingersSelectTwoParts() {
        const Fingers builder({.page = "lab", .size = tablet});
        builder.use({"lab/scenes", "scenes/empty", "offer/prism", "offer/slab"});
        bench::Bench& bench = *builder.lab().bench();
        scene::Document apart = bench.document();
        apart.parts[0].shift(optics::Vec2{-8, 0} - apart.parts[0].pivot());
        apart.parts[1].shift(optics::Vec2{8, 0} - apart.parts[1].pivot());
        bench.editor()->change(apart, {});
        const auto tapPart = [&](int index) {
            builder.Driver::tap(builder.find("bench")->mapToScene(
                bench.viewport().toPixel(bench.document().parts[index].pivot())));
        };
        tapPart(0);
        builder.tap("bench/several");
        tapPart(1);
        QCOMPARE(bench.editor()->selected(), 2);
    }

    void twoFingersZoomTheBenchAndMoveNothing() {
        const Fingers builder({.size = tablet, .file = inTests("samples/scene-v1.json")});
        const bench::Bench& bench = *builder.lab().bench();
        const double scale = bench.viewport().scale();
        const QPointF middle = builder.centreOf("bench");
        const QPointF apart(60, 0);
        builder.swipe({{middle - apart, middle - 3 * apart}, {middle + apart, middle + 3 * apart}});
        QVERIFY(bench.viewport().scale() > 1.5 * scale);
        QVERIFY(!builder.shell().workShown()->isModified());
    }

    void aLevelIsSolvedByTouchOnAPhone() {
        const Fingers player({.size = phone, .file = "#page=puzzles&level=1&v=1"});
        const auto* view = player.findAllOf<puzzle::PuzzleView>().first();
        const auto pixel = [&](optics::Vec2 place) {
            return view->mapToScene(view->viewport().toPixel(place));
        };
        const puzzle::PuzzleGame& game = *player.puzzles().game();
        const puzzle::Piece goal = game.file().level.solution.front();
        player.swipe({{player.centreOf("piece/" + puzzle::idOf(goal)), pixel(goal.at)}});
        QVERIFY(game.held() != nullptr);
        const puzzle::Piece held = *game.held();
        QBELOW(distance(held.at, goal.at), 0.05);
        const optics::Vec2 turn = optics::directionAt(optics::radians(goal.angle - held.angle));
        const optics::Vec2 knob = puzzle::dialKnob(held);
        player.swipe({{pixel(knob), pixel(held.at + rotated(knob - held.at, turn))}});
        QVERIFY(game.isSolved());
    }
};

const Listed<TouchTest, QApplication> listed("shell.touch");

} // namespace fanlight::tests::touch_test

#include "touch_test.moc"
