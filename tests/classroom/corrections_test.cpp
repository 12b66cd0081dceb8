#include "app/classroom/identity.h"
#include "app/classroom/matching.h"
#include "model/scene/drawing.h"
#include "model/text/typed_value.h"
#include "tests/support/benches.h"
#include "tests/support/lessons.h"
#include "tests/support/suite.h"

// Marks that hold however a lesson is edited, and however a pupil writes a number.
namespace fanlight::tests::corrections_test {

using namespace classroom;

Lesson lessonOf(QString slides, int version = 3) {
    return lessonIn(QString(R"({"format": "fanlight-lesson", "version": %1, "slides": [%2]})")
                        .arg(version)
                        .arg(slides.replace('\'', '"'))
                        .toUtf8());
}

Lesson numberQuestion(const QString& value, const QString& unit, int version = 3) {
    return lessonOf(QString("{'ask': 'number', 'note': 'Find it.', 'value': '%1', 'unit': '%2'}")
                        .arg(value, unit),
                    version);
}

Work typedOn(const Lesson& lesson, const QStringList& texts, const char* name = "Ann") {
    Work work = newWork(pupilCopyOf(lesson), name, 1);
    for (int slide = 0; slide < texts.size(); ++slide)
        work.answers[slide].text = texts[slide];
    return work;
}

QStringList verdictsOf(const Lesson& lesson, const Work& work, const Grades& own = {}) {
    Submissions submissions;
    submissions.add(writeHandIn(work), "work");
    QStringList names;
    const Marking marking = withGrades(mark(lesson, submissions.handIns), own);
    for (const Mark& each : marking.pupils.at(0).marks)
        names << nameOf(each.verdict);
    return names;
}

class CorrectionsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QLocale::setDefault(QLocale::English); }

    void noEditChangesTheMarkOfAnUnchangedQuestion() {
        const Lesson handedOut = sampleLesson();
        const Lesson copy = lessonIn(writeLesson(pupilCopyOf(handedOut)));
        optics::Random random(28);
        for (int trial = 0; trial < sweepOf(60); ++trial) {
            const Work work = simulatedWork(copy, 1 + trial % 3);
            const QStringList before = verdictsOf(handedOut, work);
            Lesson lesson = handedOut;
            std::vector<Slide>& slides = lesson.slides;
            const auto any = [&] { return random.whole(0, static_cast<int>(slides.size()) - 1); };
            for (int edit = 0; edit < 5; ++edit) {
                const int one = any();
                Question& question = slides[one].question;
                switch (random.whole(0, 4)) {
                case 0: std::swap(slides[one], slides[any()]); break;
                case 1:
                    slides.insert(slides.begin() + any(), withNewIds(slides[one]))->note +=
                        " Again.";
                    break;
                case 2: slides.erase(slides.begin() + one); break;
                case 3: slides[one].note += " Think first."; break;
                default:
                    std::ranges::reverse(question.options);
                    std::ranges::reverse(question.optionIds);
                    if (question.right)
                        question.right = question.options.size() - 1 - *question.right;
                }
            }
            lesson = lessonIn(writeLesson(lesson));
            const QStringList after = verdictsOf(lesson, work);
            const Lesson corrected = pupilCopyOf(lesson);
            const QStringList carried =
                verdictsOf(lesson, AnswerMatcher(corrected).carryOver(work));
            for (int slide = 0; slide < after.size(); ++slide) {
                const auto was = std::ranges::find(handedOut.slides, slides[slide].id, &Slide::id);
                QCOMPARE(after[slide], before.value(was - handedOut.slides.begin(), "blank"));
                QCOMPARE(carried[slide], after[slide]);
            }
        }
    }

    void anAnswerKeepsTheUnitThatItWasGivenIn() {
        Lesson lesson = numberQuestion("15", "cm");
        const Work work = typedOn(lesson, {"15"});
        lesson.slides[0].question.value = "150";
        lesson.slides[0].question.unit = "mm";
        QCOMPARE(verdictsOf(lesson, work), QStringList{"right"});
    }

    void twinSlidesKeepTheirOwnAnswersAndStoredOnesGoToTheTeacher() {
        const QString twin = "{'ask': 'number', 'note': 'Read the meter.', 'value': '%1'}";
        Lesson lesson = lessonOf(twin.arg(3) + ", " + twin.arg(7), 2);
        Work work = typedOn(lesson, {"3", "7"});
        std::swap(lesson.slides[0], lesson.slides[1]);
        QCOMPARE(verdictsOf(lesson, work), QStringList({"right", "right"}));
        for (Answer& answer : work.answers)
            answer.slideId = answer.givens = QString();
        QCOMPARE(verdictsOf(lesson, work), QStringList({"open", "open"}));
    }

    void aVerdictIsOnOneAnswer() {
        const QString explain = "{'ask': 'written', 'note': 'Explain your answer.'}";
        const Lesson lesson = lessonOf(explain + ", " + explain);
        const Work work = typedOn(lesson, {"Because.", "Because."});
        const QString key = mark(lesson, {{"a", work}}).pupils.at(0).marks[0].key;
        QCOMPARE(verdictsOf(lesson, work, {{{work.id, key}, {1}}}), QStringList({"right", "open"}));
    }

    void numbersAreReadAsPupilsTypeThem() {
        for (const auto& [typed, value, unit] :
             std::vector<std::array<QString, 3>>{{"5.0 × 10⁻⁷", "5e-7", "m"},
                                                 {"5*10^(-7)", "5e-7", "m"},
                                                 {"5x10^-7 m", "500", "nm"},
                                                 {"-1/2", "-0.5", ""},
                                                 {"–0.5", "-0.5", ""},
                                                 {"− 0,5", "-0.5", ""},
                                                 {"200,000,000", "2e8", "m/s"},
                                                 {"1 500", "1500", ""},
                                                 {"30º", "30", "°"},
                                                 {"24.8°", "24.8", "degrees"},
                                                 {"24.8 degrees", "24.8", "°"},
                                                 {"500 nanometres", "500", "nm"},
                                                 {"0.5 Microns", "500", "nm"},
                                                 {"r = 30", "30", "°"},
                                                 {"1.5.", "1.5", ""},
                                                 {"2 1/2", "2.5", ""},
                                                 {"3E8", "3e8", ""}}) {
            const Lesson lesson = numberQuestion(value, unit);
            QVERIFY2(verdictsOf(lesson, typedOn(lesson, {typed}))[0] == "right", qPrintable(typed));
        }
    }

    void aPupilMayGiveTheUnitThatTheTeacherLeftOut() {
        Lesson lesson = numberQuestion("25.4", "");
        const Work work = typedOn(lesson, {"25.4°"});
        QCOMPARE(verdictsOf(lesson, work), QStringList{"right"});
        QCOMPARE(verdictsOf(lesson, typedOn(lesson, {"254 mm"})), QStringList{"open"});
        lesson.slides[0].question.unit = "°";
        QCOMPARE(verdictsOf(lesson, work), QStringList{"right"});
    }

    void whatCannotBeReadIsLeftForTheTeacher() {
        const Lesson lesson = numberQuestion("30", "°");
        for (const char* typed : {"thirty", "30 or 31", "30 kg"})
            QCOMPARE(verdictsOf(lesson, typedOn(lesson, {typed})), QStringList{"unmarked"});
        QVERIFY(model::readTypedAmount("1,500", "It", "nm").problem.contains("two numbers"));
    }

    void aTeachersAnglesAreDegreesAndStoredLessonsKeepTheirAnswers() {
        QNEAR(workOutKey(numberQuestion("asin(sin(40) / 1.5)", "°").slides[0], 1).number(), 25.374,
              1e-3);
        QNEAR(workOutKey(numberQuestion("cos(60°)", "").slides[0], 1).number(), 0.5, 1e-12);
        const Lesson stored = numberQuestion("asin(sin(40 deg) / 1.5) * 180 / pi", "°", 2);
        QCOMPARE(numberQuestion("sin(50 * pi / 180)", "", 2).slides[0].question.value, "sin(50)");
        QNEAR(workOutKey(stored.slides[0], 1).number(), 25.374, 1e-3);
        QNEAR(workOutKey(lessonIn(writeLesson(stored)).slides[0], 1).number(), 25.374, 1e-3);
    }

    void twoPupilsWithOneNumberAreFlagged() {
        const Lesson lesson = sampleLesson();
        const Marking marking =
            mark(lesson, {{"a", typedOn(lesson, {})}, {"b", typedOn(lesson, {}, "Bo")}});
        QCOMPARE(marking.problems.size(), 1);
        QVERIFY(marking.problems[0].contains("Ann") && marking.problems[0].contains("Bo"));
    }

    void instrumentsGiveNothingAwayWhileAQuestionIsOpen() {
        const auto writingOn = [](const QString& parts, const model::Mask& mask) {
            const model::Diagram diagram =
                drawScene(benchOf(parts), optics::Box{}.grown(40), 0.1, true, mask);
            QStringList all{QString::number(diagram.shapes.size())};
            for (const auto& shape : diagram.shapes)
                if (const auto* writing = std::get_if<model::Writing>(&shape))
                    all << writing->text;
            for (const model::Label& label : diagram.labels)
                all << label.text;
            return all.join(' ');
        };
        const QString protractor = "{'type': 'protractor', 'at': [0, 0], 'radius': 9, 'arm': %1}";
        QVERIFY(writingOn(protractor.arg(27), {}).contains("27.0"));
        QVERIFY(!writingOn(protractor.arg(27), {.readouts = QStringList()}).contains("27.0"));
        QCOMPARE(writingOn(protractor.arg(27), {.rays = model::RaysShown::Incident}),
                 writingOn(protractor.arg(0), {.rays = model::RaysShown::Incident}));
    }

    void aPracticalDoesNotShowTheResultThatItAsksFor() {
        QVERIFY(!maskOf(sampleLesson().slides[5]).readouts.value().contains("fitted"));
    }

    void theNewestSamplesOpenAndMark() {
        Submissions submissions;
        submissions.addFile(inTests("samples/hand-in-v2.json"));
        const Marking marking =
            mark(lessonIn(files::readFile(inTests("samples/lesson-v3.json"))), submissions.handIns);
        QCOMPARE(submissions.problems + marking.problems, QStringList());
        QCOMPARE(marking.pupils.at(0).score, 2);
    }
};

const Listed<CorrectionsTest> listed("classroom.corrections");

} // namespace fanlight::tests::corrections_test

#include "corrections_test.moc"
