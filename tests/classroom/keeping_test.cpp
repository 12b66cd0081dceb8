#include "tests/support/driver.h"
#include "tests/support/lessons.h"
#include "tests/support/suite.h"

namespace fanlight::tests::keeping_test {

using namespace classroom;

const QString sample = inTests("samples/lesson-v2.json");

void begin(const Driver& driver, const QString& name) {
    driver.fill("field/pupilName", name);
    driver.fill("field/pupilNumber", "2");
    driver.use({"work/begin"});
}

class KeepingTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder;

private slots:
    void initTestCase_data() { addScreenRows(); }
    void init() { QTest::failOnWarning(QRegularExpression(".")); }

    void markingOutlastsTheWindowAndAnotherLesson() {
        QFETCH_GLOBAL(QSize, screen);
        Driver driver({.size = screen, .file = sample});
        const auto book = [&] { return driver.lessons().marking(); };
        const auto verdict = [&] { return book()->marking().pupils.at(0).marks[3].verdict; };
        Work work = simulatedWork(pupilCopyOf(sampleLesson()), 1);
        book()->add(writeHandIn(work), "one");
        book()->grid()->select(0, 2);
        driver.use({"marks/right"});

        driver.lessons().show(lessonIn(files::readFile(inTests("samples/lesson-v1.json"))));
        driver.use({"lesson/mark"});
        QVERIFY(book()->marking().pupils.empty() && book()->problems().isEmpty());
        driver.restart();
        driver.opener().open(sample);
        driver.use({"lesson/mark"});
        QCOMPARE(verdict(), Verdict::Right);

        driver.use({"marks/clear"});
        QVERIFY(driver.lessons().keeper()->book().allHomework().empty());
        driver.use({"book/putBack", "marks/clear"});
        driver.restart();
        driver.opener().open(sample);
        driver.use({"lesson/book", "book/binned/0", "lesson/mark"});
        driver.reload();
        QCOMPARE(verdict(), Verdict::Right);

        // The same file again changes nothing, but another answer has not been read yet.
        book()->add(writeHandIn(work), "one");
        QVERIFY(verdict() == Verdict::Right && book()->problems().isEmpty());
        work.answers[3].text = "It speeds up.";
        work.time = work.time.addSecs(60);
        book()->add(writeHandIn(work), "two");
        QCOMPARE(verdict(), Verdict::Open);
        driver.reload();
        QCOMPARE(verdict(), Verdict::Open);
    }

    void whatWasKeptByEachVersionStillOpens() {
        QFETCH_GLOBAL(QSize, screen);
        const Driver driver({.size = screen, .file = sample});
        const QString kept = driver.settings().folder() + "/marking";
        QDir().mkpath(kept);
        QVERIFY(QFile::copy(inTests("samples/kept/marking-v1.json"), kept + "/one.fanlight"));
        driver.use({"lesson/mark"});
        QCOMPARE(driver.lessons().marking()->marking().pupils.at(0).marks[3].verdict,
                 Verdict::Wrong);
        QVERIFY(QDir(kept).isEmpty());

        QVERIFY(QFile::copy(inTests("samples/kept/mark-book-v1.fanlight"),
                            folder.filePath(QString::number(screen.width()))));
        driver.opener().open(folder.filePath(QString::number(screen.width())));
        driver.waitForFrame();
        QCOMPARE(driver.textOf("book/homework"),
                 "Handed in: 2 of 3. Answers left for you to mark: 1.");
        driver.use({"book/mark"});
        const Mark graded = driver.lessons().marking()->marking().pupils.at(0).marks[1];
        QVERIFY(graded.earned == 2 && graded.comment == "Say why.");
    }

    void twoWindowsAddToOnePupilsWork() {
        QFETCH_GLOBAL(QSize, screen);
        const Lesson copy = pupilCopyOf(sampleLesson());
        const Driver first({.page = "lessons", .size = screen});
        first.lessons().show(copy);
        first.waitForFrame();
        begin(first, "Ann");
        first.lessons().assignment()->flush();
        first.settings().flush();
        const Driver second({.page = "lessons",
                             .size = screen,
                             .settingsFile = first.settings().folder() + "/settings.json"});
        second.use({"work/resume/0", "work/step/1", "work/option/1"});
        Assignment& stale = *first.lessons().assignment();
        stale.turnTo(3);
        stale.answerModel()->write("It slows.");
        for (const Driver* window : {&second, &first, &second})
            QVERIFY(window->lessons().assignment()->flush());
        for (const Driver* window : {&first, &second}) {
            const Work& work = window->lessons().assignment()->work();
            QVERIFY(work.answers[1].option == 1 && work.answers[3].text == "It slows.");
        }
    }

    void theNextPupilIsAskedWhoTheyAreAndEveryoneIsOffered() {
        QFETCH_GLOBAL(QSize, screen);
        const Lesson copy = pupilCopyOf(sampleLesson());
        Driver driver({.page = "lessons", .size = screen});
        for (int pupil = 1; pupil <= 30; ++pupil)
            WorkShelf(driver.settings().folder() + "/work")
                .keep({copy, newWork(copy, QString("Pupil %1").arg(pupil), 1)});
        driver.lessons().show(copy);
        driver.waitForFrame();
        begin(driver, "Ann");
        driver.use({"work/step/3"});
        driver.fill("field/work", "It slows.");
        driver.reload();
        QCOMPARE(driver.textOf("field/work"), "It slows.");

        driver.restart();
        QVERIFY(driver.find("field/pupilName") && driver.find("work/resume/30"));
        driver.use({"work/resume/0"});
        QCOMPARE(driver.textOf("field/work"), "It slows.");
        driver.lessons().show(copy);
        QVERIFY(driver.find("field/pupilName"));
    }

    void aDoubleClickDeletesNobodysWork() {
        QFETCH_GLOBAL(QSize, screen);
        const Driver driver({.page = "lessons", .size = screen});
        driver.lessons().show(pupilCopyOf(sampleLesson()));
        driver.waitForFrame();
        begin(driver, "Ann");
        driver.use({"work/end"});
        driver.find("work/forget")->forceActiveFocus();
        driver.doubleClick("work/forget");
        QVERIFY(driver.textOf("work/forget").contains("again"));
    }

    void aChangedPictureIsSavedAndHandedOut() {
        QFETCH_GLOBAL(QSize, screen);
        const Driver driver({.size = screen, .file = sample});
        Lessons& lessons = driver.lessons();
        driver.use({"slide/4"});
        driver.fill("field/angle", "33");
        driver.use({"slide/1"});
        const QString path = folder.filePath("lesson.fanlight");
        QVERIFY(lessons.file()->isModified() && lessons.file()->saveTo(path));
        for (const Lesson& lesson : {lessonIn(files::readFile(path)), lessons.pupilCopy().value()})
            QCOMPARE(lesson.slides[4].figure()->values["angle"], 33);

        driver.use({"slide/4"});
        driver.enter("angle", "44");
        driver.use({"slide/revert"});
        QVERIFY(!lessons.file()->isModified() && driver.textOf("field/angle").startsWith("33"));
    }

    void aPresentedPracticalGivesNoOnePupilsAnswer() {
        QFETCH_GLOBAL(QSize, screen);
        const Driver driver({.size = screen, .file = sample});
        driver.use({"slide/5", "lesson/present"});
        driver.press(Qt::Key_R);
        QVERIFY(driver.textOf("slide/answer").contains("their own answer"));
        QVERIFY(
            !driver.textOf("slide/answer").contains(rightAnswerText(sampleLesson().slides[5], 1)));
    }
};

const Listed<KeepingTest, QApplication> listed("classroom.keeping");

} // namespace fanlight::tests::keeping_test

#include "keeping_test.moc"
