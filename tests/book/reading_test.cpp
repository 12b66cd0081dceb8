#include "app/kit/light_view.h"
#include "model/figure/catalogue.h"
#include "tests/book/reader.h"

#include <QSignalSpy>

namespace fanlight::tests::reading_test {

using namespace reader;

/// Where the words of a link are in the window, once the text has been scrolled to them.
QPoint wordsOf(const Driver& driver, QQuickItem* prose, const QString& link) {
    driver.scrollTo(prose);
    for (int y = 14; y < prose->height(); y += 14)
        for (int x = 0; x < prose->width(); x += 4)
            if (QString found;
                QMetaObject::invokeMethod(prose, "linkAt", Q_RETURN_ARG(QString, found),
                                          Q_ARG(qreal, x), Q_ARG(qreal, y)) &&
                found == link)
                return prose->mapToScene({x + 4.0, y + 2.0}).toPoint();
    return {};
}

QPoint wordsOf(const Driver& driver, const QString& link) {
    return wordsOf(driver,
                   driver
                       .findAll([&](QQuickItem* item) {
                           return item->property("text").toString().contains('"' + link + '"');
                       })
                       .value(0),
                   link);
}

bool says(const Driver& driver, const char* words) {
    const auto holdsThem = [&](QQuickItem* item) {
        return item->property("text").toString().contains(words);
    };
    return !driver.findAll(holdsThem).isEmpty();
}

class ReadingTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QTest::failOnWarning(QRegularExpression(".")); }

    void whatIsAboveTheReadersAgeFoldsAway() {
        const Driver driver({.page = "13", .size = {1366, 768}});
        const auto isShown = [&](const char* exercise) {
            return !driver
                        .findAll(
                            [&](QQuickItem* item) { return item->property("content") == exercise; })
                        .isEmpty();
        };
        QVERIFY(says(driver, "LIGHT, CHAPTER 4") && says(driver, "How old are you?"));
        QVERIFY(isShown("find-image") && !driver.find("older"));
        driver.use({"age/0"});
        QVERIFY(!isShown("find-image") && driver.textOf("older").startsWith("For 1"));
        driver.press(Qt::Key_End);
        QCOMPARE(std::max(11, stepsOf(13).at(chapterIn(driver).step()).age), 11);

        // A link to a figure opens the part that holds it.
        QVERIFY(driver.stage("measure-lens"));
        QCOMPARE(chapterIn(driver).figure()->figureId(), "measure-lens");
        driver.turnTo(20);
        QVERIFY(driver.textOf("caution").contains("16 and over") &&
                !says(driver, "How old are you?"));
        driver.shell().book()->practice()->start("2");
        QCOMPARE(driver.shell().book()->practice()->run()->count(), 7);
        driver.use({"age/2"});
        QVERIFY(!driver.find("caution"));
        driver.turnTo(2);
        QVERIFY(!driver.find("age"));
    }

    void aChapterLeadsToItsLesson() {
        Driver driver({.page = "11", .size = {1366, 768}});
        const auto openLesson = [&] {
            chapterIn(driver).follow(0, "lesson:15-refraction");
            QTRY_VERIFY(driver.find("workPage"));
        };
        openLesson();
        // The teacher's editor, with its answers, is left alone.
        QCOMPARE(driver.shell().lessons()->count(), 0);
        driver.use({"work/option/2", "work/step/5", "work/option/1", "work/leave"});
        QCOMPARE(driver.navigation().page(), "11");
        driver.restart();
        driver.navigation().setPage("11");
        driver.waitForFrame();
        openLesson();
        driver.click("work/end");
        const QStringList marks = driver.textOf("work/marks").split("\n\n");
        QCOMPARE(marks.value(0), "Question 1 is right.");
        QVERIFY(marks.value(1).startsWith("Question 6 is not right. "));
        QVERIFY(marks.size() == 2 && !driver.find("work/save"));
    }

    void anAnswerDoesNotMoveAPageThatHasJustReopened() {
        Driver driver({.page = "25", .size = {1366, 768}});
        driver.scrollTo(driver.find("question/rub-out-the-mark"));
        driver.restart();
        QQuickItem* card = driver.find("question/rub-out-the-mark");
        const QPointF place = card->mapToScene({});
        driver.click(driver.find("option/0", card));
        driver.waitForFrame();
        QCOMPARE(card->mapToScene({}), place);
    }

    void aPupilsNumberAndReadingsOutlastTheText() {
        const Driver driver({.page = "2", .size = {1366, 768}});
        const QList<Step> steps = stepsOf(2);
        const auto first =
            static_cast<int>(std::ranges::find(steps, model::findFigure(u"measure-index"),
                                               [](const Step& it) { return it.start.figure; }) -
                             steps.begin());
        readOnTo(driver, first);
        FigureModel& block = figureOf(cardIn(driver));
        block.set("pupil", 37);
        driver.click("control/record");
        readOnTo(driver, first + 1);
        chapterIn(driver).follow(first + 1, "set:angle=20");
        block.arrive();
        QCOMPARE((QList{block.values()["pupil"], block.values()["i1"], block.values()["angle"]}),
                 (QList{37.0, 40.0, 20.0}));
    }

    void presentingMakesEveryPictureBigger() {
        const Driver driver({.page = "1", .size = {1366, 768}});
        const auto pictureSize = [&] {
            return driver.findAllOf<PanelView>(cardIn(driver)).value(0, nullptr)->size();
        };
        for (const int chapter : {2, 3, 8}) {
            driver.turnTo(chapter);
            QList<QSizeF> staged;
            for (int step = 0; step < stepsOf(chapter).size(); ++step) {
                chapterIn(driver).stage(step);
                driver.waitForFrame();
                staged.append(pictureSize());
            }
            chapterIn(driver).stage(0);
            driver.click("present");
            for (int step = 0; const QSizeF before : staged) {
                driver.waitForFrame();
                keepShot(driver, QString::asprintf("presented-%02d-%02d", chapter, step++));
                QBELOW(before.width(), pictureSize().width());
                QBELOW(before.height(), pictureSize().height());
                driver.press(Qt::Key_PageDown);
            }
            driver.press(Qt::Key_Escape);
        }
    }

    void wordsMoveTheFigureSmoothly() {
        const Driver driver({.page = "1", .size = {1366, 768}});
        FigureModel& figure = figureOf(cardIn(driver));
        QList<double> heights;
        connect(&figure, &FigureModel::changed, this,
                [&] { heights.append(figure.values()["height"]); });
        QTest::mouseClick(&driver.window(), Qt::LeftButton, {}, wordsOf(driver, "set:height=-60"));
        QTRY_VERIFY(!figure.isMoving() && figure.values()["height"] == -60);
        figure.disconnect(this);
        QVERIFY(std::ranges::is_sorted(heights, std::greater()));
        QVERIFY(std::ranges::any_of(heights,
                                    [](double height) { return height < -8 && height > -60; }));
        QVERIFY(driver.textOf("description").contains("passes above"));
    }

    void aNumberInASentenceIsDraggedOrStepped() {
        const Driver driver({.page = "1", .size = {1366, 768}});
        const QPoint number = wordsOf(driver, "drag:wavelength");
        driver.drag(driver.window().contentItem(), number, number - QPoint(50, 0));
        QCOMPARE(figureOf(cardIn(driver)).values()["wavelength"], 570);
        QQuickItem* stop = driver.find("link/drag:wavelength");
        stop->forceActiveFocus();
        driver.press(Qt::Key_Right);
        QVERIFY(stop->parentItem()->property("text").toString().contains("571"));
        QVERIFY(driver.textOf("description").contains("571 nm"));
    }

    void pointingAtATermLightsUpWhatItNames() {
        const Driver driver({.page = "2", .size = {1366, 768}});
        const QPoint term = wordsOf(driver, "role:reflected");
        QQuickItem* view = driver.findAllOf<PanelView>().first();
        const QImage plain = renderImage(driver, view);
        QTest::mouseMove(&driver.window(), term);
        QTRY_VERIFY(renderImage(driver, view) != plain);
        QTest::mouseMove(&driver.window(), {4, 400});
        QTRY_COMPARE(renderImage(driver, view), plain);
    }

    void aTermOpensTheGlossaryAndSearchFindsAPassage() {
        const Driver driver({.page = "4", .size = {1366, 768}});
        QTest::mouseClick(&driver.window(), Qt::LeftButton, {}, wordsOf(driver, "term:Normal"));
        QTRY_COMPARE(driver.textOf("found/0"), "Normal");
        QVERIFY(driver.find("found/0")->property("words").toString().contains("right angles"));
        QTRY_COMPARE(driver.find("found/0")->property("chapter"), 2);
        driver.press(Qt::Key_Escape);

        driver.press(Qt::Key_F, Qt::ControlModifier);
        QTRY_VERIFY(driver.find("search")->hasActiveFocus());
        driver.type("  SELLMEIERS formul");
        QTRY_VERIFY(driver.find("found/0") && !driver.find("found/1"));
        driver.press(Qt::Key_Return);
        const auto* passage =
            driver
                .findAll([](QQuickItem* item) {
                    return item->property("text").toString().contains("Sellmeier");
                })
                .value(0);
        QVERIFY(passage && !driver.find("contentsSheet"));
        QTRY_VERIFY(
            QRectF(0, 52, 1366, 716).contains(passage->mapRectToScene(passage->boundingRect())));
    }

    void anExerciseIsCheckedWorkedThroughAndRenewed() {
        const Driver driver({.page = "2", .size = {1366, 768}});
        QQuickItem* card = driver.find("exercise/speed");
        const auto textIn = [&](const char* name) {
            return driver.find(name, card) != nullptr
                       ? driver.find(name, card)->property("text").toString()
                       : QString();
        };
        const auto answer = [&](const QString& text) {
            driver.scrollTo(card);
            driver.click(driver.find("answer", card));
            driver.press(Qt::Key_A, Qt::ControlModifier);
            driver.type(text);
            driver.press(Qt::Key_Return);
            return textIn("verdict");
        };
        QVERIFY(answer("fast").contains("must be a number") && textIn("working").isEmpty());
        QVERIFY(answer("124,000").contains("two numbers") && textIn("working").isEmpty());
        for (int twice = 0; twice < 2; ++twice)
            QVERIFY(answer("300000").startsWith("Not quite") && textIn("working").isEmpty());
        QVERIFY(!answer("7").contains("It is") && textIn("working").endsWith("v = c ÷ n."));
        QVERIFY(answer("8").contains("It is") && textIn("working").contains("km/s"));
        const QString first = textIn("prompt");
        driver.click(driver.find("onward", card));
        QVERIFY(textIn("prompt") != first && textIn("working").isEmpty());
        const double index = textIn("prompt").section(' ', 7, 7).chopped(1).toDouble();
        QVERIFY(answer(QString(" %1 000 km/s").arg(qRound(300 / index))).startsWith("Right"));
    }

    void aChapterEndsAtTheLabAndAPuzzle() {
        const Driver driver({.page = "1", .size = {1366, 768}});
        QTest::mouseClick(&driver.window(), Qt::LeftButton, {}, wordsOf(driver, "lab:02-newton"));
        QTRY_COMPARE(driver.navigation().page(), "lab");
        QCOMPARE(driver.lab().bench()->document().title, "Newton's two prisms");
        driver.turnTo(1);
        QTest::mouseClick(&driver.window(), Qt::LeftButton, {}, wordsOf(driver, "level:3"));
        QTRY_COMPARE(driver.puzzles().levelShown(), 3);
    }

    void typedValueIsTakenOrExplained() {
        const Driver driver({.page = "2", .size = {1024, 768}});
        QQuickItem* card = driver.stage("snell");
        const auto enter = [&](const QString& text) { driver.enter("angle", text); };
        enter(" 30,25° ");
        QCOMPARE(figureOf(card).values()["angle"], 30.25);
        enter("120");
        QCOMPARE(figureOf(card).values()["angle"], 30.25);
        QVERIFY(driver.find("problem/angle")
                    ->property("text")
                    .toString()
                    .contains("from 0.0 to 90.0°"));
        QCOMPARE(driver.textOf("field/angle"), "120");
        driver.press(Qt::Key_Escape);
        QCOMPARE(driver.textOf("field/angle"), "30.25");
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
            QVERIFY(verdictIn(driver).contains("speeds up"));
            QCOMPARE(driver.find("option/0", card)->property("text"), "✗  Toward the normal");
            QCOMPARE(driver.find("option/2", card)->property("text"), "✓  Away from the normal");
            QVERIFY(driver.textOf("description").startsWith("Leaving the glass at 30.0°"));
            driver.scrollTo(driver.find("option/2", card));
            driver.click(driver.find("option/2", card));
            QVERIFY(verdictIn(driver).startsWith(
                "That is what a ray does on its way into the glass. The answer is"));
            driver.click(driver.find("again", card));
            driver.click(driver.find("option/2", card));
        }
        QVERIFY(verdictIn(Driver(options)).startsWith("You are right"));
        for (int chapter = 1; chapter <= model::chapterCount; ++chapter)
            QVERIFY(idsIn(chapter, "question").size() >= 2);
    }

    void textWaitsForThePredictionThatItWouldGiveAway() {
        const Driver driver({.page = "2", .size = {1024, 768}});
        QVERIFY(!says(driver, "it can also take backward"));
        driver.scrollTo(driver.find("skip/bend"));
        driver.click("skip/bend");
        QVERIFY(says(driver, "it can also take backward"));
        driver.press(Qt::Key_Tab);
        QCOMPARE(driver.window().activeFocusItem()->objectName(), "link/set:leaving=1");
        driver.turnTo(1);
        QVERIFY(!says(driver, "excite your cones"));
        QQuickItem* card = driver.find("question/paint");
        driver.scrollTo(card);
        driver.click(driver.find("option/1", card));
        QVERIFY(says(driver, "excite your cones") && !driver.find("skip/paint"));
    }

    void aStepWaitsForThePredictionThatItWouldGiveAway() {
        const Driver driver({.page = "12", .size = {1366, 768}});
        QVERIFY(!says(driver, "Your brain does not know") &&
                !says(driver, "No light ever goes there"));
        driver.scrollTo(driver.find("skip/where-image"));
        driver.wheel({8, 400}, -90);
        QVERIFY(figureOf(cardIn(driver)).figureId() != "plane-mirror" ||
                !figureOf(cardIn(driver)).values().isOn("back"));
        QQuickItem* card = driver.find("question/where-image");
        driver.scrollTo(card);
        driver.click(driver.find("option/1", card));
        QVERIFY(says(driver, "Your brain does not know") &&
                says(driver, "No light ever goes there"));
    }

    void aStepsOwnSettingUndoesWhatTheReaderLeft() {
        const Driver driver({.page = "14", .size = {1366, 768}});
        const QList<Step> steps = stepsOf(14);
        const auto longSight = static_cast<int>(
            std::ranges::find_if(steps,
                                 [](const Step& it) { return it.settings.contains("length"); }) -
            steps.begin());
        chapterIn(driver).stage(longSight - 1);
        chapterIn(driver).figure()->set("power", -4);
        chapterIn(driver).stage(longSight);
        chapterIn(driver).figure()->arrive();
        QCOMPARE(chapterIn(driver).figure()->values()["power"], 0);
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
        QQuickItem* card = driver.stage("dwell");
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
            driver.turnTo(3);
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
        QVERIFY(QFile::copy(inTests("samples/settings-v1.json"), folder.filePath("settings.json")));
        const Driver driver({.settingsFile = folder.filePath("settings.json")});
        Book& book = *driver.shell().book();
        const duel::MatchOptions& match = *driver.duels().options();
        QCOMPARE((QList{driver.navigation().chapter(), book.lastChapter(), match.opponents,
                        match.skill, match.people, match.clock}),
                 (QList{4, 4, 2, 1, 2, 45}));
        QCOMPARE(book.scrollIn(4), 0.5);
        QCOMPARE(
            (QVariantList{driver.preference("quality"), driver.preference("theme"),
                          driver.preference("textPercent"), driver.preference("reducedMotion")}),
            (QVariantList{3, 2, 150, true}));
        QCOMPARE(book.question("bend")->chosen(), 2);
        QCOMPARE(driver.settings().text("network/name"), "Sky");
        QCOMPARE(driver.services().recentFiles()->paths(), QStringList{"/lessons/Stunde.fanlight"});
        QCOMPARE(driver.notice(), QString());
    }

    void glowingFigureShowsARainbowAndThenRests() {
        const Driver driver({.page = "4", .size = {1024, 768}});
        QQuickItem* card = driver.stage("prism");
        QTRY_VERIFY(!driver.findAllOf<LightView>(card).isEmpty());
        QVERIFY(colourfulPixels(renderImage(driver, driver.findAllOf<LightView>(card).first())) >
                3000);
        QSignalSpy frames(&driver.window(), &QQuickWindow::afterAnimating);
        QTRY_VERIFY_WITH_TIMEOUT(!frames.wait(1000), 30'000);
    }

    void volumetricBeamSeenEndOnIsAFullDisc() {
        const Driver driver({.page = "9", .size = {1024, 768}});
        QQuickItem* card = driver.stage("volumetric");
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
                const QImage image = renderImage(driver, view);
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

const Listed<ReadingTest, QApplication> listed("book.reading");

} // namespace fanlight::tests::reading_test

#include "reading_test.moc"
