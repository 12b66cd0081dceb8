#include "app/net/address.h"
#include "model/links/link.h"
#include "tests/support/driver.h"
#include "tests/support/school.h"
#include "tests/support/serving.h"
#include "tests/support/suite.h"
#include "tests/support/tools.h"

#include <deque>

#define QSOON(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, patience)

namespace fanlight::tests::live_test {

using namespace classroom;

const QString sample = inTests("samples/lesson-v2.json");

class LiveTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder;

private slots:
    void init() {
        QLocale::setDefault(QLocale::English);
        QTest::failOnWarning(QRegularExpression("."));
    }

    void twoHundredPhonesVoteAndNoneIsLost() {
        const Driver driver({.size = laptop, .file = sample});
        driver.settings().store("network/listen", "127.0.0.1");
        const LiveClass& live = *driver.shell().live();
        driver.click("slide/4");
        driver.press(Qt::Key_F5);
        QVERIFY(!live.isActive() && !driver.find("room/stop"));
        driver.press(Qt::Key_V);
        QSOON(!live.code().isEmpty());
        driver.waitForFrame();
        driver.window().grabWindow().save(folder.filePath("slide.png"));
        const QString scanned =
            outputOf("zbarimg", {"--nodbus", "--quiet", "--raw", folder.filePath("slide.png")})
                .trimmed();
        const QUrl site = net::parseAddress(scanned);
        QCOMPARE(site.authority(), driver.textOf("room/address"));

        std::deque<Attendee> phones;
        QStringList warnings;
        for (int each = 0; each < 200; ++each)
            phones.emplace_back(site, model::readLink(scanned, warnings).room,
                                QString("Pupil %1").arg(each));
        QSOON(std::ranges::all_of(phones, &Attendee::findAnswer));
        QVERIFY(!writeLesson(phones[0].lesson).contains("\"right\""));
        // Everyone first chooses otherwise, and is still counted once.
        for (int each = 0; each < 200; ++each) {
            phones[each].vote(2);
            phones[each].vote(each % 4 == 0 ? 0 : 1);
        }
        QSOON(driver.textOf("vote/count/0") == "50" && driver.textOf("vote/count/1") == "150");
        QCOMPARE(driver.textOf("vote/turnout"), "Votes: 200 of 200");
        QTRY_COMPARE(driver.find("vote/bar/1")->width(), 3 * driver.find("vote/bar/0")->width());
        QVERIFY(driver.textOf("description").isEmpty());

        driver.press(Qt::Key_PageDown);
        QVERIFY(!live.isOpen() && driver.textOf("description").contains("toward the normal"));
        phones[0].vote(1);
        QSOON(phones[0].stored == 3);
        QTest::qWait(500);
        QCOMPARE(driver.textOf("vote/count/1"), "150");
        phones[0].vote(0);
        // Neither a look at another slide nor opening it again loses a vote.
        for (const Qt::Key key : {Qt::Key_PageDown, Qt::Key_PageUp, Qt::Key_V, Qt::Key_V})
            driver.press(key);
        QCOMPARE(driver.textOf("vote/count/1"), "150");
        driver.click("present/pupils");
        driver.click("attendance/remove/0");
        QCOMPARE(driver.textOf("vote/turnout"), "Closed. Votes: 199");
        driver.clickAll({"attendance/readmit", "attendance/close"});
        QSOON(driver.textOf("vote/turnout") == "Closed. Votes: 200");
        driver.click("present/newVote");
        QCOMPARE(driver.textOf("vote/count/1"), "150");
        QTest::qWait(600);
        driver.click("present/newVote");
        QCOMPARE(driver.textOf("vote/count/1"), "0");
        driver.press(Qt::Key_Escape);
        driver.click("room/stop");
        QVERIFY(live.isActive());
        QTest::qWait(600);
        driver.click("room/stop");
        QVERIFY(!live.isActive() && !driver.find("room/stop"));
        QSOON(phones.front().state() == Attendee::State::Stopped);

        driver.press(Qt::Key_F5);
        driver.clickAll({"present/live", "present/pupils", "room/stop"});
        QTest::qWait(600);
        driver.clickAll({"room/stop", "present/live"});
        QVERIFY(live.isActive() && !driver.find("attendance"));
    }

    void aPupilIsHeldLetGoSeenToBeStuckAndProjectedWithoutAName() {
        ServerProcess server;
        Driver teacher({.page = "lessons", .size = laptop});
        teacher.settings().store("network/server", server.site.toString());
        Lesson lesson = schoolLessons()[2];
        lesson.slides.push_back(schoolLessons()[1].slides[0]);
        teacher.lessons().show(lesson);
        teacher.waitForFrame();
        teacher.press(Qt::Key_F5);
        teacher.click("present/live");
        QSOON(!teacher.textOf("room/code").isEmpty());
        const QString code = teacher.textOf("room/code");
        Attendee other(server.site, code, "Bob");

        Driver pupil({.size = phone});
        pupil.use({"home/join"});
        pupil.fill("join/address", teacher.textOf("room/address"));
        pupil.fill("join/code", "ACE3 47HK");
        pupil.fill("join/name", "<b>Zebedee</b>");
        pupil.click("join/go");
        QSOON(pupil.textOf("join/problem").startsWith("Nothing is open with that code"));
        pupil.fill("join/code", code.toLower());
        pupil.click("join/go");
        QSOON(pupil.find("work/note") && !pupil.find("joinSheet"));
        QVERIFY(!pupil.find("work/next"));
        // The class has the values that the room can see.
        QCOMPARE(pupil.textOf("work/note"), teacher.textOf("slide/note"));
        pupil.fill("field/work", "0,85");
        QSOON(pupil.textOf("live/status") == "Your answer is in.");
        pupil.click("live/stuck");
        QSOON(teacher.textOf("present/pupils") == "Stuck: 1");
        pupil.reload();
        QSOON(pupil.find("field/work") && pupil.textOf("field/work") == "0,85");
        pupil.restart();
        pupil.click("join/go");
        QSOON(pupil.find("field/work") && pupil.textOf("field/work") == "0,85");

        teacher.activate();
        other.sendReport();
        QTRY_COMPARE(teacher.textOf("vote/turnout"), "Answers: 1 of 2");
        QVERIFY(!teacher.find("vote/count/0"));
        teacher.click("present/vote");
        QCOMPARE(teacher.textOf("vote/count/0"), "1");
        const auto isName = [](QQuickItem* it) {
            return it->property("text").toString().contains("Zebedee");
        };
        QVERIFY(teacher.findAll(isName).isEmpty());
        QSOON(pupil.textOf("live/status").contains("closed"));
        QVERIFY(!pupil.find("field/work")->isEnabled());
        teacher.click("present/pupils");
        QVERIFY(teacher.textOf("attendance/0").startsWith("<b>Zebedee</b>"));
        teacher.press(Qt::Key_Escape);

        server.crash();
        for (int step = 0; step < 6 && teacher.presenter().index() < 2; ++step)
            teacher.click("present/on");
        QSOON(pupil.textOf("live/status").contains("dropped"));
        server.begin();
        QSOON(pupil.find("pad/undo") && other.findAnswer() &&
              other.findAnswer()->kind->input == Input::Drawing);
        other.findAnswer()->drawing = {.rays = {{{0, 0}, {6, 1}}}};
        other.sendReport();
        QSOON(teacher.textOf("vote/turnout") == "Answers: 1 of 2");
        teacher.click("present/vote");
        QVERIFY(teacher.find("live/drawings") && teacher.presenter().isConcealed());
        teacher.click("present/hold");
        QSOON(pupil.find("work/back"));
        pupil.activate();
        pupil.use({"work/back"});
        QCOMPARE(pupil.textOf("work/note"), "Explain.");
        QVERIFY(!server.readDisk().contains("Zebedee"));
        teacher.restart();
        QVERIFY(teacher.notice().startsWith("Your class is still open"));
    }

    void aSpokenVoteKeepsItsSlidesPictureAndNumber() {
        Lesson lesson = sampleLesson();
        lesson.slides[0] = {.subject = lesson.slides[2].subject, .id = "11aa22bb"};
        Lesson live = makeLiveLesson(lesson, {.votes = {{lesson.slides[0].id, "0123abcd"}}});
        QVERIFY(!lesson.slides[0].asks() && live.slides.size() == lesson.slides.size());
        QVERIFY(live.slides[0].hasPicture);
        live.isPupilCopy = true;
        live.slides = {pupilCopyOf(live.slides[0])};
        QCOMPARE(lessonIn(writeLesson(live)).slides[0].question.options.size(), 4);
    }

    void homeworkDoneOfflineComesBackToAnotherLaptop() {
        ServerProcess server;
        const SchoolClass group = schoolClass(0, 3);
        const QString backup = folder.filePath("backup.fanlight");
        QString link;
        {
            const Driver teacher({.page = "lessons", .size = laptop});
            teacher.settings().store("network/server", server.site.toString());
            teacher.lessons().keeper()->edit([&](MarkBook& book) { book.putClass(group); });
            teacher.lessons().show(schoolLessons()[2]);
            teacher.waitForFrame();
            teacher.clickAll({"lesson/handOut", "handOut/class/0"});
            QSOON(teacher.find("handOut/link")->isEnabled());
            // The backup is older than the homework, and has only the key.
            QVERIFY(QFile::copy(teacher.lessons().keeper()->book().file().path(), backup));
            link = teacher.lessons().handOut()->link();
        }
        server.crash();
        Driver pupil({.size = laptop, .file = link});
        pupil.clickAll({"work/name/0", "work/begin"});
        pupil.fill("field/work",
                   QString::number(340 / pupil.textOf("work/note").section(' ', 3, 3).toDouble()));
        pupil.click("work/next");
        pupil.fill("field/work", "Zebedee spreads.");
        pupil.clickAll({"work/end", "work/send"});
        QSOON(pupil.textOf("work/sent").startsWith("It is not handed in yet, because"));
        pupil.restart();
        server.begin();
        QSOON(pupil.notice().contains("now handed in"));
        QVERIFY(!server.readDisk().contains("Zebedee"));
        server.crash();
        server.begin();

        const Driver teacher({.page = "lessons", .size = laptop});
        teacher.opener().open(backup);
        QSOON(teacher.notice() == "New hand-ins from the server: 1.");
        MarkBook& book = teacher.lessons().keeper()->book();
        const auto marked = book.markHomework(book.allHomework().at(0).id);
        QCOMPARE(marked.marking.pupils.at(0).score, 2);
    }

    void whatWasWaitingInTheFirstVersionStillGoes() {
        const ServerProcess server;
        const QString settings = folder.filePath("waiting/settings.json");
        QVERIFY(QDir().mkpath(folder.filePath("waiting/outbox")));
        files::writeFile(folder.filePath("waiting/outbox/0123456789ab.fanlight"),
                         files::readFile(inTests("samples/kept/outbox-v1.json"))
                             .replace("http://127.0.0.1:1/", server.site.toEncoded()));
        files::writeFile(folder.filePath("waiting/live.fanlight"),
                         files::readFile(inTests("samples/kept/live-v1.json")));
        TeacherLink teacher(server.site, QByteArray(net::keyLength, 0), false);
        QByteArray got;
        teacher.delivered = [&](const Delivery& delivery) { got = delivery.items.at(0).contents; };
        teacher.openBox(teacher.boxFor("sample"), {});
        teacher.collect({});
        QSOON(teacher.isOpen(teacher.boxFor("sample")));
        const Driver pupil({.size = laptop, .settingsFile = settings});
        QSOON(got == "Ann Lee");
        pupil.opener().open(net::linkToRoom(server.site, "lessons", "ACE347HK"));
        QSOON(pupil.textOf("join/name") == "Ann Lee");

        // The server has no copy of that homework, so its work must not be passed over.
        const Driver laptopOwner({.page = "lessons", .size = laptop});
        MarkKeeper& keeper = *laptopOwner.lessons().keeper();
        keeper.edit([&](MarkBook& book) {
            book.putServerKey({"key", server.site.toString(), QByteArray(net::keyLength, 0)});
        });
        laptopOwner.lessons().collector()->start();
        QSOON(laptopOwner.notice().contains("homework that this mark book lacks"));
        QCOMPARE(keeper.book().serverKeys().at(0).collected, 0);
    }
};

const Listed<LiveTest, QApplication> listed("classroom.live");

} // namespace fanlight::tests::live_test

#include "live_test.moc"
