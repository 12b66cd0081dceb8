#include "app/classroom/formats/scorm_session.h"
#include "optics/random.h"
#include "tests/support/fake_lms.h"
#include "tests/support/school.h"
#include "tests/support/suite.h"

namespace fanlight::tests::scorm_test {

using namespace classroom;

class ScormTest : public QObject {
    Q_OBJECT

private slots:
    void fiveClassesStopHalfWayAndFinishOnAnotherDevice() {
        const std::vector<Lesson> lessons = schoolLessons();
        for (int index = 0; index < 3; ++index) {
            const Lesson copy = pupilCopyOf(lessons[index]);
            for (int pupil = 0; pupil < sweepOf(150); ++pupil) {
                FakeLms lms{{{"cmi.core.student_id", QString::number(pupil)},
                             {"cmi.core.student_name", "Müller, Zoë"}}};
                ScormSession atSchool(lessons[index], lms.visit());
                Work work = atSchool.resumedWork();
                QCOMPARE(work.name, "Zoë Müller");
                const Work whole = schoolWork(copy, work.pupil);
                const auto half = (std::ssize(whole.answers) + 1) / 2;
                std::copy_n(whole.answers.begin(), half, work.answers.begin());
                QVERIFY(atSchool.report(work, half));
                QCOMPARE(lms.stored["cmi.core.lesson_status"], "incomplete");

                ScormSession atHome(lessons[index], lms.visit());
                QCOMPARE(atHome.resumedSlide(), half);
                work = atHome.resumedWork();
                std::copy(whole.answers.begin() + half, whole.answers.end(),
                          work.answers.begin() + half);
                QVERIFY(atHome.handIn(work));
                // The written answers are left out of the total.
                QCOMPARE(lms.stored["cmi.core.score.raw"].toDouble(),
                         100.0 * schoolScore(index, work.pupil) / (index == 0 ? 4 : 2));
                QCOMPARE(lms.stored["cmi.core.lesson_status"], "completed");
                QCOMPARE(lms.refused, QStringList());
                QVERIFY(ScormSession(lessons[index], lms.visit()).isHandedIn());
            }
        }
    }

    void whatDoesNotFitKeepsItsMarksAndStaysOnTheDevice() {
        Lesson lesson = schoolLessons()[2];
        while (lesson.slides.size() < maxSlides)
            lesson.slides.push_back(withNewIds(lesson.slides[lesson.slides.size() < 6 ? 1 : 0]));
        FakeLms lms;
        ScormSession first(lesson, lms.visit());
        Work work = first.resumedWork();
        optics::Random random(1);
        for (Answer& answer : work.answers) {
            answer.text =
                QString::number(340 / lesson.slides[0].varied[0].valueFor(work.pupil), 'f', 3) +
                QString::number(random.whole(0, 999'999'999));
            while (answer.text.size() < 40)
                answer.text += QString::number(random.whole(0, 9));
            while (answer.kind->input == Input::Paragraph && answer.text.size() < 3000)
                answer.text += QChar(random.whole('a', 'z'));
        }
        QVERIFY(first.report(work, 0) && first.slidesLeftOut().contains(1) &&
                first.slidesLeftOut().size() > 5);

        ScormSession elsewhere(lesson, lms.visit());
        QVERIFY(elsewhere.report(elsewhere.resumedWork(), 0));
        QCOMPARE(lms.stored["cmi.core.score.raw"], "100");

        ScormSession again(lesson, lms.visit());
        again.addLocalWork(work);
        QVERIFY(again.handIn(again.resumedWork()));
        QString reported;
        for (int part = 1; part <= 12; ++part)
            reported += lms.stored[QString("cmi.interactions.%1.student_response").arg(part)];
        QCOMPARE(reported, work.answers[1].text);
        QCOMPARE(lms.refused, QStringList());
    }

    void workThatTheLmsNeverGotIsNotHandedInOrLost() {
        const Lesson lesson = schoolLessons()[2];
        FakeLms lms;
        ScormSession session(lesson, lms.visit());
        Work work = session.resumedWork();
        QVERIFY(session.report(work, 0));
        lms.isOnline = false;
        work.answers = schoolWork(lesson, work.pupil).answers;
        work.time = work.time.addSecs(1);
        QVERIFY(!session.handIn(work) && !session.isHandedIn());

        ScormSession later(lesson, lms.visit());
        QVERIFY(!later.resumedWork().answers[0].isGiven());
        later.addLocalWork(work);
        QVERIFY(later.resumedWork() == work);
    }
};

const Listed<ScormTest> listed("classroom.scorm");

} // namespace fanlight::tests::scorm_test

#include "scorm_test.moc"
