#include "app/classroom/view/shipped_lessons.h"
#include "app/classroom/view/worksheet.h"
#include "app/kit/drawing/ray_pad_view.h"
#include "tests/support/driver.h"
#include "tests/support/lessons.h"
#include "tests/support/run.h"
#include "tests/support/suite.h"
#include "tests/support/tools.h"

#include <QClipboard>

namespace fanlight::tests::round_test {

using namespace classroom;

const QString sample = inTests("samples/lesson-v2.json");

/// Drags whatever is at a place on the bench along the x axis.
void dragAlong(const Driver& driver, SlideStage& stage, optics::Vec2 from, double to) {
    const render::Viewport viewport = stage.bench().viewport();
    driver.drag(driver.find("bench"), viewport.toPixel(from), viewport.toPixel({to, from.y}));
}

class RoundTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder;

private slots:
    void init() {
        QLocale::setDefault(QLocale::English);
        QTest::failOnWarning(QRegularExpression("."));
    }

    void aTeacherWritesANumberThatDiffers() {
        const Driver driver({.size = laptop, .file = "#figure=thin-lens&v=1"});
        driver.click("toLesson");
        driver.clickAll({"capture/add", "nav/lessons", "ask/number", "lesson/handOut"});
        QVERIFY(driver.notice().contains("Slide 1 is not ready") && !driver.find("handOutSheet"));
        driver.fill("field/note", "The candle is at {u} cm. Find v.");
        driver.clickAll({"reading/v", "vary/u"});
        for (const char* end : {"field/vary/u/0", "field/vary/u/1"}) {
            driver.fill(end, "30,0");
            driver.press(Qt::Key_Return);
        }
        driver.enter("tolerance", "5 mm");
        QTRY_COMPARE(driver.textOf("slide/verdict").simplified(),
                     "The right answer is 30 cm for pupil 1, and 30 cm for pupil 2.");
        QCOMPARE(driver.lessons().slide().question.tolerance, 0.5);

        driver.click("slide/tab/1");
        QVERIFY(!driver.find("field/u") && driver.textOf("description").isEmpty());
        driver.clickAll({"free/f", "lesson/handOut", "handOut/link", "share/copy"});
        driver.opener().open(QGuiApplication::clipboard()->text());
        driver.fill("field/pupilName", "Ann");
        driver.fill("field/pupilNumber", "4");
        driver.click("work/begin");
        QCOMPARE(driver.textOf("work/note"), "The candle is at 30 cm. Find v.");
        QVERIFY(driver.find("field/f") && !driver.find("field/u") && !driver.find("field/answer"));
    }

    void aDrawingIsSetDrawnMarkedAndPrinted() {
        const Driver driver({.page = "lessons", .size = laptop});
        Lessons& lessons = driver.lessons();
        lessons.show(
            {"Mirror", {{shippedLesson("13-ray-diagrams").slides[0].subject, "Reflect it."}}});
        driver.clickAll({"ask/drawing", "draw/normals"});
        QTRY_VERIFY(driver.textOf("slide/verdict")
                        .contains("i = 30°, r = 30°. Marks: 1 for rays; 1 for the normals."));
        const Lesson lesson = lessonIn(writeLesson(lessons.lesson()));
        QVERIFY(textOfPdf(worksheetOf(lesson)).contains("Marks: 2."));
        QVERIFY(!textOfPdf(worksheetOf(lesson)).contains("30°") &&
                textOfPdf(answerKeyOf(lesson)).contains("30°"));

        Assignment& assignment = *lessons.assignment();
        assignment.open(pupilCopyOf(lesson));
        assignment.begin("Ann", {});
        driver.waitForFrame();
        const auto draw = [&](const char* tool, optics::Vec2 to) {
            driver.click(tool);
            kit::RayPadView* view = driver.findAllOf<kit::RayPadView>().at(0);
            driver.drag(view, view->viewport().toPixel({}), view->viewport().toPixel(to));
        };
        // She measures her 30° from the mirror.
        draw("pad/tool/normal", {0, 4});
        draw("pad/tool/ray", {5.196, 3});
        const QByteArray wrong = writeHandIn(assignment.work());
        driver.click("pad/undo");
        draw("pad/tool/ray", {3, 5.196});
        Work right = assignment.work();
        std::tie(right.id, right.name) = std::pair(QString(12, '0'), "Bea");
        assignment.close();

        MarkingDesk& book = *lessons.marking();
        book.add(wrong, "Ann");
        book.add(writeHandIn(right), "Bea");
        driver.waitForFrame();
        QCOMPARE(driver.textOf("marks/score/0"), "1 / 2");
        QCOMPARE(driver.textOf("marks/score/1"), "2 / 2");
        QCOMPARE(driver.textOf("marks/mistake/0"), "1 × An angle measured from the surface");
        QVERIFY(driver.find("pad") && !driver.find("pad/undo"));
        const auto pencilLines = [&](model::Role ink) {
            return std::ranges::count_if(
                book.review()->pad()->diagram({}, {{-8, -2}, {8, 8}}, 0.02).shapes,
                [&](const auto& it) {
                    const auto* path = std::get_if<model::Path>(&it);
                    return path != nullptr && path->style.ink.role == ink &&
                           path->points.size() == 2;
                });
        };
        driver.click("marks/overlay/1");
        QVERIFY(pencilLines(model::Role::P) == 1 && pencilLines(model::Role::Loss) == 1);
        driver.clickAll({"marks/1/0", "marks/wrong"});
        QCOMPARE(pencilLines(model::Role::Loss), 2);
        QCOMPARE(driver.textOf("marks/score/1"), "0 / 2");
    }

    void aSceneIsEditedInPlaceOrInTheLab() {
        const Driver driver({.size = laptop, .file = sample});
        Lessons& lessons = driver.lessons();
        driver.clickAll({"slide/6", "slide/tab/2", "offer/laser", "slide/toLab", "offer/prism",
                         "toLesson", "capture/replace"});
        QVERIFY(driver.find("lessonsPage"));
        QCOMPARE(lessons.count(), 7);
        QCOMPARE(lessons.slide().document()->parts.size(), 4);
        QCOMPARE(lessons.slide().question, sampleLesson().slides[6].question);
    }

    void aPupilWorksThroughACopyAndLosesNothingToACrash() {
        const QString copy = folder.filePath("copy.fanlight");
        QCOMPARE(run({"lesson", sample, "--pupil-copy", copy}).status, 0);
        const QString settings = folder.filePath("pupil/settings.json");
        const QString crashed = folder.filePath("crashed");
        {
            const Driver driver({.size = laptop, .settingsFile = settings, .file = copy});
            driver.click("work/begin");
            QVERIFY(driver.textOf("work/problem").contains("name"));
            driver.fill("field/pupilName", "<b>Ann</b>");
            driver.fill("field/pupilNumber", "2");
            driver.clickAll(
                {"work/begin", "work/next", "work/option/0", "work/option/1", "work/next"});
            const double angle =
                driver.textOf("work/note").section(' ', 4, 4).chopped(2).toDouble();
            driver.fill("field/work", "about right");
            QCOMPARE(driver.textOf("work/status"), "The answer must be a number, in °");
            driver.enter("work", QLocale(QLocale::German)
                                         .toString(optics::degrees(std::asin(
                                                       std::sin(optics::radians(angle)) / 1.5)),
                                                   'f', 1) +
                                     " degrees");
            driver.fill("field/work", "It slows.");
            driver.click("work/next");
            QVERIFY(driver.textOf("description").isEmpty() && !driver.find("field/angle"));
            driver.clickAll({"work/option/1", "work/option/0"});
            QVERIFY(driver.textOf("description").contains("toward the normal") &&
                    driver.find("field/angle"));
            driver.click("work/next");
            QVERIFY(!driver.find("control/reveal") && !driver.find("field/pupil"));
            driver.clickAll({"control/record", "work/next"});
            SlideStage& stage = *driver.lessons().assignment()->stage();
            dragAlong(driver, stage, {0, 4}, -11);
            driver.press(Qt::Key_N);
            driver.press(Qt::Key_Delete);
            QVERIFY(driver.textOf("work/status").contains("not met"));
            dragAlong(driver, stage, {-26, 1}, -15);
            QVERIFY(driver.textOf("work/status").contains("is met"));
            // What is on the disk a moment later is all that a crash would leave.
            QTest::qWait(1000);
            QCOMPARE(QProcess::execute("cp", {"-r", folder.filePath("pupil"), crashed}), 0);
        }
        const QString handIn = folder.filePath("ann.fanlight");
        {
            const Driver driver({.size = laptop, .settingsFile = crashed + "/settings.json"});
            driver.click("work/resume/0");
            QVERIFY(driver.textOf("work/status").contains("is met"));
            driver.click("work/leave");
            driver.opener().open(copy);
            driver.clickAll({"work/resume/0", "work/end", "work/save"});
            driver.answerFileDialog(handIn);
            QVERIFY(driver.textOf("work/summary").contains("still to answer: 1"));
            driver.clickAll({"work/forget", "work/forget"});
            // A pupil is never left in the teacher's editor.
            QVERIFY(!driver.find("lessonsPage") && QDir(crashed + "/work").isEmpty());
        }
        const Run marks = run({"lesson", sample, "--mark", handIn, "/missing", "--out",
                               folder.filePath("marks.csv")});
        QCOMPARE(marks.status, 0);
        QVERIFY(marks.errors.contains("missing"));
        QCOMPARE(marks.output["pupils"][0]["score"], 3);
        QCOMPARE(marks.output["pupils"][0]["answers"][3]["answer"], "B");
        QVERIFY(files::readFile(folder.filePath("marks.csv")).contains("\"<b>Ann</b>\",2,3,5,1"));
        QCOMPARE(run({"lesson", sample, "--mark", handIn, "--out", handIn}).status, 2);
        QCOMPARE(run({"lesson", copy, "--mark", handIn}).status, 2);
    }

    void thirtyHandInsAreDroppedOnTheLesson() {
        const Lesson copy = pupilCopyOf(sampleLesson());
        QList<QUrl> dropped;
        for (int pupil = 1; pupil <= 31; ++pupil) {
            dropped.append(QUrl::fromLocalFile(folder.filePath(QString("%1.fanlight").arg(pupil))));
            files::writeFile(dropped.last().toLocalFile(),
                             pupil == 31 ? "{" : writeHandIn(simulatedWork(copy, pupil)));
        }
        const Driver driver({.page = "lessons", .size = laptop});
        driver.opener().openDropped(dropped);
        QVERIFY(driver.notice().contains("first open the lesson"));
        driver.opener().open(sample);
        driver.opener().openDropped(dropped);
        driver.waitForFrame();
        QVERIFY(driver.textOf("marks/summary").startsWith("Handed in: 30."));
        QVERIFY(driver.textOf("marks/problems").startsWith("31.fanlight is damaged"));
        driver.click("marks/2/5");
        QCOMPARE(driver.textOf("marks/given"), "Pupil 3: −1");
        QCOMPARE(driver.textOf("marks/mistake/0"), "10 × Half the right answer");
        QCOMPARE(
            driver.lessons().marking()->review()->stage()->bench().document().parts[0].pivot().x,
            -20);
        if (const QString shots = qEnvironmentVariable("FANLIGHT_SHOTS"); !shots.isEmpty())
            driver.window().grabWindow().save(shots + "/marking.png");
        driver.click("marks/0/2");
        // A key brings up the next answer, and a button stays, for a comment.
        driver.press(Qt::Key_1);
        driver.clickAll({"marks/right", "marks/wrong", "marks/csv"});
        driver.answerFileDialog(folder.filePath("class"));
        QCOMPARE(driver.textOf("marks/score/0"), "5 / 5");
        const QByteArray csv = files::readFile(folder.filePath("class.csv"));
        QVERIFY(csv.contains("\"Pupil 1\",1,5,5,0") && csv.contains("\"Pupil 2\",2,4,5,0"));
    }

    void aWorksheetHasOnlyTheChosenBlanksAndTheKeyHasEveryPupil() {
        const Lesson lesson = sampleLesson();
        const QString sheets = textOfPdf(worksheetOf(lesson, {.isOneEach = true}));
        const QString key = textOfPdf(answerKeyOf(lesson, {.isOneEach = true}));
        QCOMPARE(textOfPdf(worksheetOf(lesson)).count("Angle of refraction: ____"), 1);
        QVERIFY(key.contains("Object: move it 11 cm to the right"));
        QCOMPARE(sheets.count("Angle of refraction: ____"), 12);
        QVERIFY(!sheets.contains("Critical angle") && !sheets.contains("slows") &&
                !sheets.contains("Put it"));
        QVERIFY(sheets.contains("u (cm) v (cm) uv (cm²) u + v (cm)") &&
                sheets.contains("Number: 12"));
        QVERIFY(!key.contains(": ?"));
        for (int pupil = 1; pupil <= 12; ++pupil) {
            const double angle = lesson.slides[2].varied[0].valueFor(pupil);
            const QString refracted = QString::number(
                optics::degrees(std::asin(std::sin(optics::radians(angle)) / 1.5)), 'g', 4);
            QVERIFY(
                key.contains(QString("%1: angle = %2 → %3°").arg(pupil).arg(angle).arg(refracted)));
            QVERIFY(!sheets.contains(refracted + "°"));
            QVERIFY(key.contains(QString(" %1: %2").arg(pupil).arg(
                rightAnswerText(lesson.slides[5], pupil).simplified())));
        }
    }

    void noShippedWorksheetSpeaksOfAScreen() {
        static const QRegularExpression screenWord(
            R"(\b(click|drag|tap|press|slider|try it|play|watch)\b)",
            QRegularExpression::CaseInsensitiveOption);
        for (const QString& id : shippedLessonIds()) {
            const QString text = textOfPdf(worksheetOf(shippedLesson(id)));
            QVERIFY2(!text.contains(screenWord),
                     qPrintable(id + ": " + screenWord.match(text).captured()));
            QVERIFY2(text.count("Name:") == 1 && text.contains("Page 1") &&
                         !text.contains("Page 7"),
                     qPrintable(id));
        }
        QCOMPARE(wordsOnPaper({.note = "Drag the lens. Click on A, and drag it; a dragon."}),
                 "Move the lens. Choose A, and move it; a dragon.");
    }

    void aWorksheetIsPreviewedAndHasOnlyTheChosenSlides() {
        const Driver driver({.size = laptop, .file = sample});
        driver.clickAll({"lesson/handOut", "handOut/paper", "paper/next"});
        QVERIFY(driver.textOf("paper/summary").startsWith("Page 2 of "));
        for (const int slide : {0, 1, 2, 4, 5, 6})
            driver.use({QString("paper/slide/%1").arg(slide)});
        driver.reveal(driver.find("field/paper/3"));
        driver.fill("field/paper/3", "Say <b>why</b>.");
        QTRY_COMPARE(driver.textOf("paper/summary"), "Page 1 of 1");
        driver.click("lesson/worksheet");
        driver.answerFileDialog(folder.filePath("one"));
        const QString text = textOfPdf(files::readFile(folder.filePath("one.pdf")));
        QVERIFY2(text.contains("1. Say <b>why</b>.") && !text.contains("2. "), qPrintable(text));
        QCOMPARE(lessonIn(writeLesson(driver.lessons().lesson())).slides[3].onPaper,
                 "Say <b>why</b>.");

        QCOMPARE(run({"lesson", sample, "--slides", "2-9", "--key", folder.filePath("no.pdf")}, {})
                     .status,
                 2);
        QCOMPARE(run({"lesson", sample, "--slides", "3", "--one-each", "--worksheet",
                      folder.filePath("all.pdf")},
                     {})
                     .status,
                 0);
        QCOMPARE(textOfPdf(files::readFile(folder.filePath("all.pdf"))).count("Page 1"), 12);
    }

    void aDiagramToCompleteIsAtTrueScaleAndStopsAtTheMirror() {
        const auto redInkFrom = [&](double millimetres) {
            scene::Document bench = scene::emptyBench();
            bench.unit = model::LengthUnit::Millimetre;
            bench.view = {{-70, -10}, {70, 60}};
            bench.parts = {scene::Laser{{.at = {-millimetres, millimetres}, .angle = -45},
                                        {.wavelength = 630}},
                           scene::Mirror{{scene::Span::between({-60, 0}, {60, 0})}},
                           scene::Protractor{{.angle = 90}, 50, 0}};
            files::writeFile(
                folder.filePath("sheet.pdf"),
                worksheetOf({"", {{.subject = bench, .mask = {model::RaysShown::Incident}}}}));
            QProcess::execute("pdftoppm", {"-r", "254", "-png", "-singlefile",
                                           folder.filePath("sheet.pdf"), folder.filePath("sheet")});
            const QImage page(folder.filePath("sheet.png"));
            QRect red;
            for (int y = 0; y < page.height(); ++y)
                for (int x = 0; x < page.width(); ++x)
                    if (const QColor ink = page.pixelColor(x, y);
                        ink.red() > 150 && ink.green() < 90)
                        red |= QRect(x, y, 1, 1);
            return red;
        };
        // A pixel is 0.1 mm. A reflected ray would make the ink wider than it is high.
        const QRect far = redInkFrom(50);
        QNEAR(far.width() - redInkFrom(20).width(), 300, 2);
        QNEAR(far.width(), far.height(), 5);
        const QString text = textOfPdf(files::readFile(folder.filePath("sheet.pdf")));
        QVERIFY(text.contains("true scale") && text.contains("10 20 30 40 50 60 70 80 90"));
    }
};

const Listed<RoundTest, QApplication> listed("classroom.round");

} // namespace fanlight::tests::round_test

#include "round_test.moc"
