#include "app/classroom/slide_values.h"
#include "model/figure/catalogue.h"
#include "tests/support/driver.h"
#include "tests/support/suite.h"
#include "tests/support/tools.h"

namespace fanlight::tests::lessons_test {

using namespace classroom;

const QString sample = inTests("samples/lesson-v1.json");

class LessonsTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder;

private slots:
    void init() { QTest::failOnWarning(QRegularExpression(".")); }

    void versionOneOpensWhole() {
        const Driver driver({.size = {1024, 768}, .file = sample});
        const classroom::Lesson& lesson = driver.lessons().lesson();
        QCOMPARE(lesson.title, "Brechung für Klasse 9");
        QCOMPARE(std::get<model::FigureSetting>(lesson.slides.at(0).subject).values["angle"], 30.5);
        QCOMPARE(lesson.slides[0].answer, "Away from the normal.");
        QCOMPARE(std::get<scene::Document>(lesson.slides.at(1).subject).parts.at(0).heading(),
                 -12.5);
        QCOMPARE(driver.notice(), QString());
    }

    void lessonMadeInGermanOpensIdenticallyInEnglish() {
        const QString note = "<img src=x.png> =1+1";
        const QString path = folder.filePath("Stunde.fanlight");
        classroom::Lesson made;
        {
            QLocale::setDefault(QLocale::German);
            const Driver driver({.page = "2", .size = {1280, 800}});
            QVERIFY(driver.stage("snell"));
            driver.enter("angle", "30.5°");
            QCOMPARE(driver.textOf("field/angle"), "30,5");
            driver.click("toLesson");
            QTRY_VERIFY(driver.find("field/newNote")->hasActiveFocus());
            driver.type(note);
            driver.press(Qt::Key_Return);
            driver.clickAll(
                {"nav/lab", "toLesson", "capture/add", "nav/lessons", "slide/up", "lesson/save"});
            driver.answerFileDialog(path);
            made = driver.lessons().lesson();
        }
        QLocale::setDefault(QLocale::English);
        const Driver driver({.size = {1024, 768}, .file = path, .present = true});
        QVERIFY(driver.lessons().lesson() == made);
        QCOMPARE(classroom::writeLesson(made), files::readFile(path));
        driver.press(Qt::Key_PageDown);
        QCOMPARE(driver.textOf("field/angle"), "30.5");
        QCOMPARE(driver.textOf("slide/note"), note);
        QCOMPARE(driver.find("slide/note")->property("textFormat").toInt(), Qt::PlainText);
    }

    void damagedLessonIsRefusedAndTheOpenOneUntouched() {
        const Driver driver({.size = {1024, 768}, .file = sample});
        const classroom::Lesson open = driver.lessons().lesson();
        const QByteArray good = files::readFile(sample);
        const QList<std::pair<QByteArray, QString>> cases{
            {good.left(200), "bad.fanlight"},
            {QByteArray(good).replace("30.5", "95"), "slides[0].values.angle"},
            {QByteArray(good).replace("snell", "smell"), "slides[0].figure"},
            {QByteArray(good).replace("N-BK7", "cheese"), "slides[1].scene.objects[1].material"}};
        for (const auto& [bytes, place] : cases) {
            files::writeFile(folder.filePath("bad.fanlight"), bytes);
            driver.opener().open(folder.filePath("bad.fanlight"));
            QVERIFY2(driver.notice().contains(place), qPrintable(place));
            QVERIFY(driver.lessons().lesson() == open);
        }
    }

    void shippedLessonsArePresentedLargeAndPrinted() {
        const Driver driver({.page = "lessons", .size = {1920, 1080}});
        auto& lessons = driver.lessons();
        for (const QString name : {"02-mirrors", "08-fibres", "12-brewster-to-rainbow"}) {
            driver.click("lesson/new");
            driver.click("shipped/" + name);
            driver.press(Qt::Key_F5);
            for (const classroom::Slide& slide : lessons.lesson().slides) {
                QCOMPARE(driver.textOf("slide/note"), filledIn(slide.note, slide, 0));
                QVERIFY(!driver.find("slide/answer"));
                if (slide.document() != nullptr)
                    QVERIFY(driver.find("bench")->width() >
                                (slide.question.options.isEmpty() ? 1500 : 1350) &&
                            driver.find("bench")->height() > 500);
                if (!slide.answer.isEmpty())
                    driver.press(Qt::Key_PageDown);
                QVERIFY(driver.textOf("slide/answer").endsWith(filledIn(slide.answer, slide, 0)));
                for (const QQuickItem* text : driver.findAll(
                         [](QQuickItem* item) { return item->inherits("QQuickText"); })) {
                    QVERIFY(text->property("font").value<QFont>().pixelSize() >= 24);
                    QVERIFY(!text->property("truncated").toBool());
                }
                driver.press(Qt::Key_PageDown);
            }
            driver.press(Qt::Key_Escape);
            driver.click("lesson/handOut");
            driver.clickAll({"handOut/paper", "lesson/key"});
            driver.answerFileDialog(folder.filePath(name));
            QVERIFY(textOfPdf(files::readFile(folder.filePath(name + ".pdf")))
                        .contains(filledIn(lessons.answer(), lessons.slide(), 1).left(20)));
            driver.click("paper/close");
        }
    }

    void answersOfAnyLengthKeepTheirRoom() {
        const Driver driver({.size = {1024, 768}, .file = sample});
        auto& lessons = driver.lessons();
        const QStringList answers{"Red.", "Red.\nGreen.\n\nBlue.", QString("light ").repeated(40),
                                  "Red.\n", QString("light ").repeated(300)};
        for (qsizetype index = 0; index < answers.size(); ++index) {
            for (const int slide : {1, 0}) {
                lessons.setCurrent(slide);
                lessons.setAnswer(answers[(index + 1 - slide) % answers.size()]);
            }
            driver.press(Qt::Key_F5);
            for (int press = 0; press < 3; ++press) {
                driver.press(Qt::Key_PageDown);
                driver.window().resize(1200 - 200 * press, 600);
                driver.waitForFrame();
            }
            const QQuickItem* answer = driver.find("slide/answer");
            const QQuickItem* bench = driver.find("bench");
            QVERIFY(!answer->property("truncated").toBool());
            QVERIFY(bench->mapToItem(answer, QPointF{0, bench->height()}).y() <= 0);
            driver.presenter().stop();
        }
    }

    void aLongQuestionShowsWhole() {
        const Driver driver({.size = {1024, 768}, .file = sample});
        driver.lessons().setNote("Which is densest?\n1 air\n2 ice\n3 water\n4 oil\n5 glass\n6 all");
        driver.press(Qt::Key_F5);
        const QQuickItem* note = driver.find("slide/note");
        QCOMPARE(note->property("lineCount").toInt(), 7);
        QVERIFY(note->height() <= note->parentItem()->parentItem()->height());
        QVERIFY(note->mapToItem(driver.find("figure/snell"), {0, note->height()}).y() <= 0);
    }

    void aSlideStaysAsItWasLeftUntilThePresentationEnds() {
        const Driver driver({.page = "lessons", .size = {1280, 800}});
        auto& lessons = driver.lessons();
        const model::Figure* block = model::findFigure(u"measure-index");
        lessons.show({"Both kinds",
                      {{scene::emptyBench()},
                       {model::FigureSetting{block, model::Values(block->parameters)}}}});
        driver.press(Qt::Key_F5);
        lessons.stage()->bench().add("laser");
        driver.press(Qt::Key_PageDown);
        driver.click("control/record");
        driver.press(Qt::Key_PageUp);
        QCOMPARE(lessons.stage()->bench().document().parts.size(), 1);
        driver.press(Qt::Key_PageDown);
        QCOMPARE(lessons.stage()->figure()->output().tables.at(0).rows.size(), 1);

        driver.press(Qt::Key_Escape);
        QVERIFY(!lessons.file()->isModified());
        QCOMPARE(lessons.stage()->figure()->output().tables.at(0).rows.size(), 0);
    }

    void aSavedLessonIsListedUnderLessonsAndNotInTheLab() {
        const Driver driver({.size = {1280, 800}, .file = sample});
        driver.click("lesson/new");
        driver.click("recent/lesson-v1.json");
        QTRY_COMPARE(driver.lessons().count(), 2);
        driver.click("nav/lab");
        driver.click("lab/scenes");
        QVERIFY(driver.find("scenes/empty") && !driver.find("recent/lesson-v1.json"));
    }

    void clickerBlanksAndThePenDraws() {
        const Driver driver({.size = {1024, 768}, .file = "#figure=snell&v=1", .present = true});
        driver.press(Qt::Key_B);
        QCOMPARE(colourfulPixels(driver.window().grabWindow()), 0);
        driver.press(Qt::Key_PageDown);
        QVERIFY(driver.find("figure/snell") && !driver.find("blank"));

        QVERIFY(driver.textOf("description").contains("28.1°"));
        driver.press(Qt::Key_R);
        QCOMPARE(driver.textOf("description"), QString());

        driver.press(Qt::Key_P);
        driver.drag(driver.find("pen"), {100, 100}, {400, 300});
        QVERIFY(!driver.find("pen")->property("empty").toBool() &&
                !driver.presenter().figure()->isTouched());
        driver.press(Qt::Key_X);
        QVERIFY(driver.find("pen")->property("empty").toBool());
    }
};

const Listed<LessonsTest, QApplication> listed("classroom.lessons");

} // namespace fanlight::tests::lessons_test

#include "lessons_test.moc"
