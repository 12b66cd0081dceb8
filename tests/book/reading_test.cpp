#include "app/book/chapter_text.h"
#include "app/kit/figures/panel_view.h"
#include "app/kit/light_view.h"
#include "chapters/catalogue.h"
#include "tests/support/checks.h"
#include "tests/support/driver.h"
#include "tests/support/suite.h"

#include <QSignalSpy>

namespace reading_test {

using namespace fanlight;
using namespace fanlight::tests;
using namespace fanlight::kit;
using namespace fanlight::book;

FigureModel& figureOf(QQuickItem* card) {
    return *card->property("figure").value<FigureModel*>();
}

QList<QQuickItem*> cardsIn(const Driver& driver) {
    return driver.findAll(
        [](QQuickItem* item) { return item->objectName().startsWith("figure/"); });
}

QImage imageOf(const Driver& driver, QQuickItem* item) {
    return driver.window().grabWindow().copy(item->mapRectToScene(item->boundingRect()).toRect());
}

void checkLabels(const Driver& driver, QQuickItem* card) {
    for (const PanelView* view : driver.findAllOf<PanelView>(card)) {
        const QList<QRectF>& boxes = view->labelBoxes();
        for (qsizetype i = 0; i < boxes.size(); ++i) {
            QVERIFY2(view->boundingRect().contains(boxes[i]), qPrintable(card->objectName()));
            for (qsizetype j = 0; j < i; ++j)
                QVERIFY2(!boxes[i].intersects(boxes[j]), qPrintable(card->objectName()));
        }
    }
}

/// Works one control as a reader would: by mouse, and a slider by arrow key too.
void operate(const Driver& driver, QQuickItem* card, const chapters::Parameter& parameter) {
    const auto value = [&] { return figureOf(card).values()[parameter.id]; };
    const QString name = "control/" + parameter.id;
    const double before = value();
    if (parameter.control == chapters::Control::Hidden)
        return;
    if (!parameter.needs.isEmpty())
        figureOf(card).set(parameter.needs, 1);
    if (parameter.control == chapters::Control::Choice) {
        driver.click(driver.find(name + (before == 0 ? "/option/1" : "/option/0"), card));
    } else if (parameter.control == chapters::Control::Switch ||
               parameter.control == chapters::Control::Next) {
        driver.click(driver.find(name, card));
    } else {
        QQuickItem* track = driver.find(name, card);
        const double share = before - parameter.min < parameter.max - before ? 0.8 : 0.2;
        driver.drag(track, track->boundingRect().center(),
                    {share * track->width(), track->height() / 2});
        const double dragged = value();
        driver.press(Qt::Key_Right);
        QNEAR(value(), dragged + parameter.step, 1e-9);
    }
    QVERIFY2(value() != before, qPrintable(card->objectName() + ' ' + name));
}

void exercise(const Driver& driver, QQuickItem* card) {
    FigureModel& figure = figureOf(card);
    driver.scrollTo(card);
    QTest::qWait(60);
    driver.waitForFrame();
    QVERIFY2(card->height() <= driver.find("scroller")->height(), qPrintable(card->objectName()));
    // For looking over every figure at once.
    if (const QString folder = qEnvironmentVariable("FANLIGHT_SHOTS"); !folder.isEmpty())
        imageOf(driver, card)
            .save(QString("%1/%2-%3.png")
                      .arg(folder)
                      .arg(driver.window().width())
                      .arg(figure.figureId()));
    checkLabels(driver, card);

    for (PanelView* view : driver.findAllOf<PanelView>(card)) {
        if (!view->isDraggable())
            continue;
        const QImage before = imageOf(driver, view);
        const QPointF start = view->handlePixels().value(0, view->boundingRect().center());
        driver.drag(view, start, start + QPointF(-31, -23));
        QVERIFY2(figure.isTouched() && imageOf(driver, view) != before,
                 qPrintable(card->objectName()));
        checkLabels(driver, card);
        driver.click(driver.find("reset", card));
        QVERIFY(!figure.isTouched());
    }
    for (const chapters::Parameter& parameter :
         chapters::findFigure(figure.figureId())->parameters) {
        operate(driver, card, parameter);
        checkLabels(driver, card);
    }
}

class ReadingTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QTest::failOnWarning(QRegularExpression(".")); }

    void everyChapterAndEveryFigure_data() {
        QTest::addColumn<QSize>("size");
        QTest::newRow("projector") << QSize(1024, 768);
        QTest::newRow("full HD") << QSize(1920, 1080);
    }

    void everyChapterAndEveryFigure() {
        QFETCH(QSize, size);
        const Driver driver({.size = size});
        driver.click("home/read");
        std::size_t figures = 0;
        for (int chapter = 1; chapter <= chapterCount; ++chapter) {
            QCOMPARE(driver.navigation().chapter(), chapter);
            for (QQuickItem* card : cardsIn(driver)) {
                exercise(driver, card);
                ++figures;
            }
            if (QQuickItem* fold = driver.find("fold")) {
                const QQuickItem* scroller = driver.find("scroller");
                const double before = scroller->property("contentHeight").toDouble();
                driver.scrollTo(fold);
                driver.click(fold);
                QTRY_VERIFY(scroller->property("contentHeight").toDouble() > before + 100);
            }
            driver.press(Qt::Key_End);
            driver.click("next");
        }
        QCOMPARE(figures, chapters::figures().size());
        QCOMPARE(driver.navigation().page(), "arena");
    }

    void everyDirectiveInTheTextIsFilled() {
        for (int chapter = 1; chapter <= chapterCount; ++chapter) {
            for (const Block& block : blocksOf(chapter)) {
                QVERIFY2(!block.content.contains(QRegularExpression(R"(\{\{|role:|\$|\*\*)")),
                         qPrintable(block.content));
                QVERIFY(block.kind != "code" || !block.caption.isEmpty());
                QVERIFY(block.answers.isEmpty() ||
                        idsIn(chapter, "question").contains(block.answers));
                if (block.kind == "equation") {
                    const chapters::Figure& figure = *chapters::findFigure(block.content);
                    QVERIFY(!figure.show(chapters::Values(figure.parameters)).equation.isEmpty());
                }
            }
        }
    }

    void typedValueIsTakenOrExplained() {
        const Driver driver({.page = "2", .size = {1024, 768}});
        QQuickItem* card = driver.find("figure/snell");
        driver.scrollTo(card);
        const auto enter = [&](const QString& text) {
            driver.click("field/angle");
            driver.press(Qt::Key_A, Qt::ControlModifier);
            driver.type(text);
            driver.press(Qt::Key_Return);
        };
        enter(" 30,25° ");
        QCOMPARE(figureOf(card).values()["angle"], 30.25);
        enter("120");
        QCOMPARE(figureOf(card).values()["angle"], 30.25);
        QVERIFY(driver.find("problem/angle")
                    ->property("text")
                    .toString()
                    .contains("from 0.0 to 90.0°"));
        QCOMPARE(driver.find("field/angle")->property("text").toString(), "120");
        driver.press(Qt::Key_Escape);
        QCOMPARE(driver.find("field/angle")->property("text").toString(), "30.25");
    }

    void predictionIsAnsweredAndKept() {
        const QTemporaryDir folder;
        const shell::MainWindow::Options options{
            .page = "2", .size = {1024, 768}, .settingsFile = folder.filePath("settings.json")};
        const auto verdictIn = [](const Driver& driver) {
            const QQuickItem* verdict = driver.find("verdict", driver.find("question/bend"));
            return verdict != nullptr ? verdict->property("text").toString() : QString();
        };
        {
            const Driver driver(options);
            QQuickItem* card = driver.find("question/bend");
            driver.scrollTo(card);
            QCOMPARE(verdictIn(driver), QString());
            driver.click(driver.find("option/0", card));
            QVERIFY(!verdictIn(driver).startsWith("✓") && verdictIn(driver).contains("speeds up"));
            driver.scrollTo(driver.find("option/2", card));
            driver.click(driver.find("option/2", card));
        }
        QVERIFY(verdictIn(Driver(options)).startsWith("✓"));
        for (int chapter = 1; chapter <= chapterCount; ++chapter)
            QVERIFY(idsIn(chapter, "question").size() == 2 ||
                    idsIn(chapter, "question").size() == 3);
    }

    void textWaitsForThePredictionThatItWouldGiveAway() {
        const Driver driver({.page = "2", .size = {1024, 768}});
        const auto says = [&](const char* words) {
            return !driver
                        .findAll([&](QQuickItem* item) {
                            return item->property("text").toString().contains(words);
                        })
                        .isEmpty();
        };
        QVERIFY(!says("as red as ever") && !says("does not always bend"));
        driver.scrollTo(driver.find("skip/bend"));
        driver.click("skip/bend");
        QVERIFY(!says("as red as ever") && says("does not always bend"));
        driver.press(Qt::Key_Tab);
        QVERIFY(
            driver.find("figure/measure-index")->isAncestorOf(driver.window().activeFocusItem()));
        QQuickItem* card = driver.find("question/underwater");
        driver.scrollTo(card);
        driver.click(driver.find("option/1", card));
        QVERIFY(says("as red as ever") && !driver.find("skip/underwater"));
    }

    void licenceIsDrawnOnlyWhereItIsInSight() {
        const Driver driver({.page = "about", .size = {1024, 768}});
        driver.press(Qt::Key_End);
        driver.click("about/licence");
        driver.press(Qt::Key_End);
        const QList<QQuickItem*> terms =
            driver.findAll([](QQuickItem* item) { return item->objectName() == "about/terms"; });
        QVERIFY(terms.size() > 100);
        const QQuickItem* page = driver.find("aboutPage");
        for (const QQuickItem* each : terms) {
            const QRectF place = each->mapRectToItem(page, each->boundingRect());
            if (place.intersects(page->boundingRect()) || place.bottom() < -100)
                QCOMPARE(each->opacity(), place.bottom() > 0 ? 1 : 0);
        }
        QCOMPARE(terms.last()->opacity(), 1);
    }

    void playButtonSweepsItsSlider() {
        const Driver driver({.page = "8", .size = {1024, 768}});
        QQuickItem* card = driver.find("figure/dwell");
        driver.scrollTo(card);
        driver.click("play/substep");
        QTRY_COMPARE_WITH_TIMEOUT(figureOf(card).values()["substep"], 96.0, 60'000);
        QTRY_VERIFY(!figureOf(card).isPlaying());
    }

    void reopensWhereTheReaderLeftOff() {
        const QTemporaryDir folder;
        const shell::MainWindow::Options options{.size = {1024, 768},
                                                 .settingsFile = folder.filePath("settings.json")};
        double place = 0;
        {
            const Driver driver(options);
            driver.click("nav/3");
            driver.press(Qt::Key_PageDown);
            place = driver.find("scroller")->property("contentY").toDouble();
            QVERIFY(place > 400);
        }
        const Driver driver(options);
        QCOMPARE(driver.navigation().page(), "3");
        QTRY_COMPARE(driver.find("scroller")->property("contentY").toDouble(), place);
    }

    void settingsVersionOneOpenWhole() {
        const QTemporaryDir folder;
        QVERIFY(QFile::copy(TESTS_FOLDER "/samples/settings-v1.json",
                            folder.filePath("settings.json")));
        const Driver driver({.settingsFile = folder.filePath("settings.json")});
        Book& book = *driver.shell().book();
        const duel::MatchOptions& match = *driver.duels().options();
        QCOMPARE((QList{driver.navigation().chapter(), book.lastChapter(), match.opponents,
                        match.skill, match.people, match.clock}),
                 (QList{4, 4, 2, 1, 2, 45}));
        QCOMPARE(book.placeIn(4), 0.5);
        QCOMPARE(
            (QVariantList{driver.preference("quality"), driver.preference("theme"),
                          driver.preference("textPercent"), driver.preference("reducedMotion")}),
            (QVariantList{3, 2, 150, true}));
        QCOMPARE(book.question("bend")->picked(), 2);
        QCOMPARE(driver.settings().text("network/name"), "Sky");
        QCOMPARE(driver.services().recentFiles()->paths(), QStringList{"/lessons/Stunde.fanlight"});
        QCOMPARE(driver.notice(), QString());
    }

    void glowingFigureShowsARainbowAndThenRests() {
        const Driver driver({.page = "4", .size = {1024, 768}});
        QQuickItem* card = driver.find("figure/prism");
        driver.scrollTo(card);
        QTRY_VERIFY(!driver.findAllOf<LightView>(card).isEmpty());
        QVERIFY(colourfulPixels(imageOf(driver, driver.findAllOf<LightView>(card).first())) > 3000);
        QSignalSpy frames(&driver.window(), &QQuickWindow::afterAnimating);
        QTRY_VERIFY_WITH_TIMEOUT(!frames.wait(1000), 30'000);
    }

    void volumetricBeamSeenEndOnIsAFullDisc() {
        const Driver driver({.page = "9", .size = {1024, 768}});
        QQuickItem* card = driver.find("figure/volumetric");
        driver.scrollTo(card);
        QTRY_VERIFY(driver.find("orbit", card));
        FigureModel& figure = figureOf(card);
        for (const char* zeroed : {"azimuth", "elevation", "noise", "construction"})
            figure.set(zeroed, 0);
        const QList<QQuickItem*> views =
            driver.findAll([](QQuickItem* item) { return item->objectName() == "orbit"; }, card);
        // Orthographic makes every line of sight exactly parallel to the beam.
        for (const int orthographic : {0, 1}) {
            figure.set("orthographic", orthographic);
            driver.waitForFrame();
            const auto litShare = [&](QQuickItem* view) {
                const QImage image = imageOf(driver, view);
                const int radius = image.height() / 16;
                double lit = 0;
                double all = 0;
                for (int y = -radius; y <= radius; ++y) {
                    for (int x = -radius; x <= radius; ++x) {
                        const bool inside = x * x + y * y <= radius * radius;
                        all += inside ? 1 : 0;
                        lit +=
                            inside &&
                                    image.pixelColor(image.rect().center() + QPoint(x, y)).blue() >
                                        120
                                ? 1
                                : 0;
                    }
                }
                return lit / all;
            };
            QCOMPARE(litShare(views[0]), 1.0);
            QBELOW(litShare(views[1]), 0.1);
        }
        driver.drag(views[0], {100, 100}, {160, 100});
        QVERIFY(figure.values()["azimuth"] > 5);
    }
};

const fanlight::tests::Listed<ReadingTest, QApplication> listed("book.reading");

} // namespace reading_test

#include "reading_test.moc"
