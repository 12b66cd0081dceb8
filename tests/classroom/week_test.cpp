#include "app/classroom/formats/class_list.h"
#include "model/links/link.h"
#include "tests/support/driver.h"
#include "tests/support/run.h"
#include "tests/support/school.h"
#include "tests/support/suite.h"
#include "tests/support/tools.h"

#include <QClipboard>
#include <csignal>
#include <sys/resource.h>

namespace fanlight::tests::week_test {

using namespace classroom;

void addClass(const Driver& driver, const SchoolClass& group) {
    driver.click("book/addClass");
    driver.fill("field/className", group.name);
    QGuiApplication::clipboard()->setText(writeClassList(group.pupils));
    driver.click("field/classList");
    driver.press(Qt::Key_V, Qt::ControlModifier);
    driver.click("class/save");
}

class WeekTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder;

private slots:
    void init() {
        QLocale::setDefault(QLocale::English);
        QTest::failOnWarning(QRegularExpression("."));
    }

    void fiveClassesOfThirtyDoThreeLessonsByFile() {
        Driver driver({.page = "lessons", .size = laptop});
        const std::vector<Lesson> lessons = schoolLessons();
        driver.click("lesson/book");
        for (int index = 0; index < 5; ++index)
            addClass(driver, schoolClass(index));
        const std::vector<SchoolClass> classes = driver.lessons().keeper()->book().classes();
        QList<QUrl> archives;
        for (int lesson = 0; lesson < 3; ++lesson) {
            driver.lessons().show(lessons[lesson]);
            driver.waitForFrame();
            driver.click("lesson/handOut");
            QVERIFY(!driver.find("handOut/file")->isEnabled());
            for (int index = 0; index < 5; ++index) {
                driver.click(QString("handOut/class/%1").arg(index));
                driver.enter("due", QDate::currentDate().addDays(-1).toString(Qt::ISODate));
                const QString link = driver.lessons().handOut()->link();
                QStringList warnings;
                const QByteArray bytes = model::readLink(link, warnings).file;
                QVERIFY(!bytes.contains('@') &&
                        !bytes.contains(classes[index].pupils[29].lastName.toUtf8()));
                const Lesson copy = lessonIn(bytes);
                // Pupil 30 never hands in, and pupil 29 is always late.
                ZipFiles sent;
                for (const Register::Entry& entry : copy.setFor.pupils) {
                    Work work = schoolWork(copy, entry.number);
                    std::tie(work.name, work.pupilId) = std::pair(entry.name, entry.id);
                    work.time = work.time.addDays(entry.number == 29 ? 0 : -2);
                    const QString name = classes[index].findById(entry.id)->name();
                    const QStringList paths{
                        name + QString("_%1_assignsubmission_file/").arg(100 + entry.number),
                        "Submitted files/" + name + "/Homework/Version 1/", "Homework (2027)/"};
                    if (entry.number < 30)
                        sent.emplace_back(paths[lesson] + entry.name + ".fanlight",
                                          writeHandIn(work));
                }
                archives.append(QUrl::fromLocalFile(
                    folder.filePath(QString("%1-%2.zip").arg(lesson).arg(index))));
                files::writeFile(archives.last().toLocalFile(), writeZip(sent));
            }
            driver.click("handOut/close");
        }
        driver.restart();
        driver.opener().openDropped(archives);
        driver.waitForFrame();
        QVERIFY2(driver.notice().startsWith("New hand-ins: 435, for 15 pieces"),
                 qPrintable(driver.notice()));
        QCOMPARE(driver.lessons().marking()->problems(), QStringList());

        driver.clickAll({"lesson/book", "book/class/4", "book/2/2", "book/mark"});
        QCOMPARE(driver.textOf("marks/missing"),
                 "Missing (1): " + classes[4].pupils[29].name() + '.');
        QVERIFY(driver.textOf("marks/name/28").endsWith("(late)"));
        driver.click("marks/0/1");
        driver.fill("field/comment", "Say <b>why</b>.");
        driver.clickAll({"marks/part2", "marks/1/1", "marks/comment/0", "marks/layout/1",
                         "answers/1/part1", "answers/2/right"});
        driver.click("marks/returnEach");
        driver.answerFileDialog(folder.filePath("back"));
        const ZipReader back(files::readFile(folder.filePath("back.zip")), {}, 100);
        QCOMPARE(back.names().size(), 29);
        const QString own = textOfPdf(back.read(classes[4].pupils[1].name() + ".pdf"));
        QVERIFY2(own.contains(": 3 out of 5") && own.contains("Say <b>why</b>.") &&
                     !own.contains("gap 1."),
                 qPrintable(own));

        driver.restart();
        driver.click("lesson/mark");
        QVERIFY(driver.textOf("marks/title").endsWith("=Waves <i>"));
        driver.click("lesson/book");
        for (int index = 0; index < 5; ++index) {
            driver.clickAll({QString("book/class/%1").arg(index), "book/csv"});
            driver.answerFileDialog(folder.filePath(QString::number(index)));
            const QStringList rows =
                QString::fromUtf8(files::readFile(folder.filePath(QString("%1.csv").arg(index))))
                    .split("\r\n");
            QVERIFY(rows[0].contains("\"Email address\"") &&
                    rows[0].contains("\"'=Waves <i> (out of 5)\""));
            for (const Pupil& pupil : classes[index].pupils) {
                const int number = pupil.number;
                const int given = index == 4 ? QList{2, 1, 3}.value(number - 1) : 0;
                const QString marks = number == 30 ? QString(",,,3,0,")
                                                   : QString("%1,%2,%3,0,%4,")
                                                         .arg(schoolScore(0, number))
                                                         .arg(schoolScore(1, number))
                                                         .arg(schoolScore(2, number) + given)
                                                         .arg(number == 29 ? 3 : 0);
                QVERIFY2(rows[number].contains('"' + pupil.email + "\"," + marks),
                         qPrintable(rows[number]));
            }
        }
        driver.clickAll({"book/class/0", "book/2/0"});
        QCOMPARE(driver.textOf("book/all/slip/0").left(4), "9 × ");
        QVERIFY(driver.textOf("book/pupil/skill/0").startsWith("0%"));
        if (const QString shots = qEnvironmentVariable("FANLIGHT_SHOTS"); !shots.isEmpty())
            QFile::copy(driver.lessons().keeper()->book().file().path(), shots + "/week.fanlight");
        driver.clickAll({"book/mark", "marks/returnEach"});
        driver.answerFileDialog(folder.filePath("moodle"));
        QVERIFY(
            ZipReader(files::readFile(folder.filePath("moodle.zip")), {}, 100)
                .contains(classes[0].pupils[1].name() + "_102_assignsubmission_file_Marked.pdf"));

        files::writeFile(folder.filePath("lesson.fanlight"), writeLesson(lessons[1]));
        QCOMPARE(run({"lesson", folder.filePath("lesson.fanlight"), "--mark",
                      folder.filePath("1-0.zip")})
                     .output["pupils"]
                     .toArray()
                     .size(),
                 29);
    }

    void aPupilPicksTheirNameAndTypesNoNumber_data() { addScreenRows(); }
    void aPupilPicksTheirNameAndTypesNoNumber() {
        QFETCH(QSize, screen);
        const Driver driver({.page = "lessons", .size = screen});
        driver.lessons().show(schoolLessons()[2]);
        driver.waitForFrame();
        driver.use({"lesson/handOut", "handOut/addClass"});
        driver.fill("field/className", "9B");
        driver.fill("field/classList", "Zoe Ng");
        driver.press(Qt::Key_Return);
        driver.type("Ann Brown");
        driver.use({"class/close", "handOut/addClass", "class/save", "handOut/link", "share/copy"});
        const QString link = QGuiApplication::clipboard()->text();
        driver.opener().open(link);
        driver.waitForFrame();
        QVERIFY(!driver.find("field/pupilNumber") && !driver.find("field/pupilName"));
        driver.use({"work/name/0", "work/begin"});
        driver.fill("field/work", "0,5");
        driver.use({"work/leave"});
        driver.opener().open(link);
        driver.waitForFrame();
        driver.use({"work/name/0", "work/begin"});
        const Work work = driver.lessons().assignment()->work();
        QVERIFY(work.pupil == 2 && work.answers[0].text == "0,5");

        driver.opener().open(codeOf(work));
        driver.waitForFrame();
        QCOMPARE(driver.textOf("marks/name/0"), "Ann Brown");
        QCOMPARE(driver.textOf("marks/missing"), "Not in yet (1): Zoe Ng.");
        driver.use({"marks/owner/0"});
        QCOMPARE(driver.textOf("marks/missing"), "Not in yet (1): Ann Brown.");
    }

    void changingALessonChangesNoMarkUntilTheTeacherSaysSo() {
        const Driver driver({.page = "lessons", .size = laptop});
        const Lesson lesson = schoolLessons()[2];
        driver.lessons().show(lesson);
        driver.lessons().marking()->add(writeHandIn(schoolWork(pupilCopyOf(lesson), 1)), "one");
        driver.waitForFrame();
        driver.click("lesson/write");
        driver.enter("marks", "4");
        driver.click("lesson/mark");
        QCOMPARE(driver.textOf("marks/score/0"), "2 / 5");
        driver.click("marks/update");
        QCOMPARE(driver.textOf("marks/score/0"), "4 / 7");
    }

    void aFullDiskACrashAndASecondWindowLoseNoMark() {
        const Driver first({.page = "lessons", .size = laptop});
        const QString settings = first.settings().folder() + "/settings.json";
        first.lessons().keeper()->edit([](MarkBook& book) { teach(book, 1, 1); });
        first.clickAll({"lesson/book", "book/mark", "marks/0/2"});
        const auto marksOnDisk = [](const QString& path) {
            MarkBook book(path);
            book.file().refresh();
            return book.gradesOf(book.allHomework().at(0).id).size();
        };
        const QString path = first.lessons().keeper()->book().file().path();

        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tight{200, usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &tight);
        first.lessons().marking()->review()->grade(1, true);
        const bool mayClose = first.lessons().keeper()->mayClose();
        setrlimit(RLIMIT_FSIZE, &usual);
        QVERIFY(!mayClose && first.textOf("book/problem").contains("disk is full") &&
                marksOnDisk(path) == 0);

        const Driver second({.page = "lessons", .size = laptop, .settingsFile = settings});
        second.clickAll({"lesson/book", "book/mark", "marks/5/2", "marks/right"});
        QTRY_COMPARE_WITH_TIMEOUT(marksOnDisk(path), 2, patience);
        second.clickAll({"lesson/book", "book/move"});
        second.answerFileDialog(folder.filePath("mine"));
        first.lessons().marking()->review()->grade(0, true);
        QVERIFY(marksOnDisk(folder.filePath("mine.fanlight")) == 3 && !QFile::exists(path));
    }
};

const Listed<WeekTest, QApplication> listed("classroom.week");

} // namespace fanlight::tests::week_test

#include "week_test.moc"
