#include "app/classroom/formats/mark_tables.h"
#include "app/classroom/goal_solver.h"
#include "tests/chapters/facts.h"
#include "tests/support/lessons.h"
#include "tests/support/suite.h"

#include <set>

namespace fanlight::tests::marking_test {

using namespace classroom;

using Givens = scene::Scope;

/// What the answer to each shipped goal says to do.
const std::map<std::pair<int, int>, Changes (*)(const Givens&)> solutions{
    {{2, 4},
     [](const Givens&) {
         return Changes{.moves = {{1, {3, -1}, 45}}};
     }},
    {{5, 3},
     [](const Givens&) {
         return Changes{.moves = {{0, {-15, 0}, 90}}};
     }},
    // The schematic eye is in focus when it is 24 mm long, and needs about 2.5 D for each mm more.
    {{6, 4},
     [](const Givens& g) {
         return Changes{{{"power", std::round(-10 * (g["length"] - 24)) / 4}}};
     }},
    {{7, 6},
     [](const Givens&) {
         return Changes{{{"objective", 40}, {"eyepiece", 5}}};
     }},
    {{10, 3}, [](const Givens&) {
         return Changes{{{"angle", 60}}};
     }}};

class MarkingTest : public QObject {
    Q_OBJECT

    Lesson lesson;
    Lesson copy;

    static Marking marked(const Lesson& lesson, const Work& work) {
        return mark(lesson, {{"a", work}});
    }

private slots:
    void initTestCase() {
        QLocale::setDefault(QLocale::English);
        lesson = sampleLesson();
        lesson.pupils = 30;
        copy = lessonIn(writeLesson(pupilCopyOf(lesson)));
    }

    void pupilsGetEveryValueInTurnAndNeighboursDiffer() {
        optics::Random random(3);
        for (int trial = 0; trial < 200; ++trial) {
            const int count = random.whole(2, 60);
            const double from = random.whole(-50, 50) / 10.0;
            const Varied varied{QString("a%1").arg(trial), from, from + 0.1 * (count - 1), 0.1};
            std::set<long> tenths;
            for (int pupil = 1; pupil <= count; ++pupil) {
                const double value = varied.valueFor(pupil);
                QVERIFY(value >= from - 1e-9 && value <= varied.to + 1e-9);
                QVERIFY(value != varied.valueFor(pupil + 1));
                QVERIFY2(QString::number(value, 'g', 15).size() <= 4,
                         qPrintable(QString::number(value, 'g', 15)));
                tenths.insert(std::lround(10 * value));
            }
            QCOMPARE(std::ssize(tenths), count);
        }
    }

    /// This pins the pupils' values and the slides' fingerprints, which must never change.
    void aReleasedHandInStillGetsItsMarks() {
        Submissions submissions;
        submissions.addFile(inTests("samples/hand-in-v1.json"));
        const Marking marking = mark(sampleLesson(), submissions.handIns);
        QCOMPARE(submissions.problems + marking.problems, QStringList());
        QCOMPARE(marking.pupils.at(0).score, 4);
    }

    void shippedLessonsAgreeWithClosedFormsAndTheirGoalsCanBeMet() {
        const QFileInfoList files =
            QDir(inSource("resources/lessons/en")).entryInfoList({"*.json"});
        QVERIFY(files.size() >= 15);
        for (const QFileInfo& file : files) {
            QStringList warnings;
            const Lesson shipped =
                readLesson(files::JsonNode::parse(files::readFile(file.filePath()), {}), warnings);
            QCOMPARE(warnings, QStringList());
            for (int count = 0; const Slide& slide : shipped.slides) {
                const std::pair place(file.fileName().left(2).toInt(), ++count);
                const QByteArray name =
                    QString("%1, slide %2").arg(file.fileName()).arg(count).toUtf8();
                QCOMPARE(problemWith(slide, 3), QString());
                for (const QString& control : slide.mask.controls.value_or(QStringList()))
                    QVERIFY2(maskOf(slide).allows(control), name);
                QVERIFY2(!(filledIn(slide.note, slide, 1) + keyFor(slide, 1)).contains('{'), name);
                for (int pupil = 1; pupil <= (slide.varied.empty() ? 1 : 9); ++pupil) {
                    const Givens givens = givensFor(slide, pupil);
                    if (&slide.kind() == &questions::kindNamed("number"))
                        QVERIFY2(std::abs(workOutKey(slide, pupil).number() /
                                              textbook::facts().lessons.at(place)(givens) -
                                          1) < 1e-3,
                                 name);
                    if (slide.kind().input != Input::Picture)
                        continue;
                    const Exhibit solved = withChanges(pictureFor(slide, pupil),
                                                       solutions.at(place)(givens), maskOf(slide));
                    QVERIFY2(workOutKey(slide, pupil)
                                 .accepts(evaluate(slide.question.value, slide, pupil, solved)),
                             name);
                }
            }
        }
    }

    void aKeyFindsWhatTheClosedFormsGiveForEachGoal() {
        const auto solve = [](const char* file, int index, int pupil = 1) {
            const Lesson shipped =
                lessonIn(files::readFile(inSource("resources/lessons/en/") + file));
            return solveGoal(shipped.slides[index], pupil).value();
        };
        // A level ray goes straight up from a mirror at 45°, m = −2 needs u = 1.5 f, and cos² 60° =
        // ¼.
        QNEAR(std::fmod(solve("02-mirrors.json", 3).changes.moves.at(0).angle + 360, 180), 45, 2);
        QNEAR(solve("05-lenses.json", 2).changes.moves.at(0).at.x, -15, 0.1);
        QCOMPARE(solve("05-lenses.json", 2).words.simplified(),
                 "Object: move it 11 cm to the right");
        QNEAR(std::abs(std::cos(
                  optics::radians(solve("10-polarisation.json", 2).changes.values["angle"]))),
              0.5, 0.01);
        const Slide telescope =
            lessonIn(files::readFile(inSource("resources/lessons/en/07-focal-length.json")))
                .slides[5];
        const auto chosen = std::get<model::FigureSetting>(withChanges(
            telescope.subject, solveGoal(telescope, 1).value().changes, maskOf(telescope)));
        QNEAR(chosen.values["objective"] / chosen.values["eyepiece"], 8, 0.4);

        Slide hopeless = lesson.slides[6];
        hopeless.question.value = "f";
        QVERIFY(!solveGoal(hopeless, 1));
    }

    void aPupilsCopyHoldsNoAnswers() {
        Lesson tried = lesson;
        auto& practical = std::get<model::FigureSetting>(tried.slides[5].subject);
        for (const char* id : {"reveal", "a1", "b1"})
            practical.values.set(id, 1);
        const QByteArray bytes = writeLesson(pupilCopyOf(tried));
        for (const char* secret : {"\"answer\"", "\"right\"", "\"within\"", "Snell", "slows",
                                   "truth", "15 cm", "\"value\": \"refr"})
            QVERIFY2(!bytes.contains(secret), secret);
        QVERIFY(lessonIn(bytes) == copy);
        QVERIFY(refusalOf([&] { checkReady(copy); }).contains("pupil’s copy"));
    }

    void aReleasedLessonBecomesWrittenQuestions() {
        const Lesson old = lessonIn(files::readFile(inTests("samples/lesson-v1.json")));
        const Lesson work = lessonIn(writeLesson(pupilCopyOf(old)));
        QCOMPARE(work.slides[0].kind().name, "written");
        QCOMPARE(work.slides[0].id, old.slides[0].id);
    }

    void thirtyPupilsAreMarkedAgainstTheirOwnValues() {
        Submissions submissions;
        for (int pupil = 30; pupil >= 1; --pupil) {
            const Work work = simulatedWork(copy, pupil);
            QVERIFY(writeHandIn(work).size() < 1500);
            submissions.add(pupil % 2 == 0 ? writeHandIn(work) : codeOf(work).toUtf8(),
                            QString::number(pupil));
        }
        const Marking marking = mark(lesson, submissions.handIns);
        QCOMPARE(submissions.problems + marking.problems, QStringList());
        QCOMPARE(marking.outOf, 5);
        QCOMPARE(marking.pupils.size(), 30);
        for (int pupil = 1; const MarkedPupil& each : marking.pupils) {
            QCOMPARE(each.pupil, pupil);
            QCOMPARE(each.score, pupil++ % 3 == 0 ? 0 : 4);
            QCOMPARE(each.open, 1);
        }
        const auto commonest = [&](int slide) {
            return QString("%1 %2")
                .arg(mistakesOn(marking, slide).at(0).count)
                .arg(mistakesOn(marking, slide).at(0).answer);
        };
        QCOMPARE(commonest(1), "10 A: Light in air");
        QCOMPARE(commonest(2), "10 Too large");
        QCOMPARE(commonest(4), "10 B: Out");
        QCOMPARE(commonest(5), "10 Out by a power of ten");
        QCOMPARE(commonest(6), "10 Half the right answer");

        const QStringList rows =
            QString::fromUtf8(writeTable(tabulateMarking(lesson, marking), "a.csv"))
                .split("\r\n", Qt::SkipEmptyParts);
        QCOMPARE(rows.size(), 31);
        QVERIFY2(rows[1].startsWith("\"Pupil 1\",1,4,5,1,1,\"B\",1,"), qPrintable(rows[1]));
        QVERIFY(rows[29].contains(",,\"'=SUM(A1) <b>slower</b>\","));
    }

    void aNeighboursAnswersAreWrong() {
        Work copied = simulatedWork(copy, 1);
        copied.pupil = 2;
        const std::vector<Mark> marks = marked(lesson, copied).pupils.at(0).marks;
        QCOMPARE(marks[2].verdict, Verdict::Wrong);
        QCOMPARE(marks[5].verdict, Verdict::Wrong);
    }

    void aFixedPartStaysWhereItWasGiven() {
        Work work = simulatedWork(copy, 1);
        work.answers[6].changes.moves = {{1, {-11, 0}, 90}, {7, {}, 0}};
        QCOMPARE(marked(lesson, work).pupils.at(0).marks[6].shown, "−0.625");
    }

    void badHandInsAreNamedAndTheRestMarked() {
        Work first = simulatedWork(copy, 1);
        Work later = first;
        later.answers[1].option = 0;
        stamp(later.answers[1], copy.slides[1]);
        later.time = first.time.addSecs(60);
        Work namesake = simulatedWork(copy, 2);
        namesake.name = "pupil 1";
        Submissions submissions;
        submissions.add(writeHandIn(later), "later");
        submissions.add(writeHandIn(later), "again");
        submissions.add(writeHandIn(first), "earlier");
        submissions.add(writeHandIn(namesake), "namesake");
        submissions.add(writeHandIn(first).left(200), "cut");
        submissions.add(codeOf(first).toUtf8().remove(60, 3), "mangled");
        submissions.add(writeLesson(copy), "questions");
        submissions.add(
            writeHandIn(
                newWork(lessonIn(files::readFile(inTests("samples/lesson-v1.json"))), "Ann", 1)),
            "other");
        submissions.addFile("/missing");
        const Marking marking = mark(lesson, submissions.handIns);
        const QString problems = (submissions.problems + marking.problems).join('\n');
        for (const char* said :
             {"again is a duplicate of later", "earlier is a duplicate of later, which is later",
              "later and namesake", "cut is damaged", "mangled is damaged", "questions is a lesson",
              "other is for another lesson, “Brechung", "missing"})
            QVERIFY2(problems.contains(QString::fromUtf8(said)), said);
        QCOMPARE(marking.pupils.size(), 2);
        QCOMPARE(marking.pupils[0].score, 3);
    }

    void codesSurviveMail() {
        QString mail = "Dear Miss,\r\n";
        for (int pupil = 1; pupil <= 3; ++pupil)
            mail += codeOf(simulatedWork(copy, pupil))
                        .insert(140, "\r\n ")
                        .insert(70, '\n')
                        .replace("&", "&amp;") +
                    ".\nThanks, and sorry it is late\n";
        Submissions submissions;
        submissions.add("\xef\xbb\xbf" + mail.toUtf8(), "mail");
        QCOMPARE(submissions.problems, QStringList());
        QCOMPARE(mark(lesson, submissions.handIns).pupils.size(), 3);
    }

    void theLessonMayBePutRightAfterItIsHandedOut() {
        const Work work = simulatedWork(copy, 1);
        Lesson changed = lesson;
        changed.title = "Renamed";
        changed.slides[1].question.right = 0;
        std::swap(changed.slides[0], changed.slides[6]);
        QCOMPARE(marked(changed, work).problems, QStringList());
        QCOMPARE(marked(changed, work).pupils.at(0).score, 3);
        changed.slides[2].note += " Show your working.";
        QCOMPARE(marked(changed, work).pupils.at(0).score, 3);
    }

    void theEdgeOfTheToleranceCounts() {
        const Question absolute{.tolerance = 0.1, .isPercent = false};
        QVERIFY(absolute.keyAround(1.5).accepts(1.6) && absolute.keyAround(1.5).accepts(1.4) &&
                !absolute.keyAround(1.5).accepts(1.61));
        QVERIFY(Question().keyAround(-100).accepts(-102) &&
                !Question().keyAround(-100).accepts(-102.1));
        QVERIFY(Question().keyAround(6.626e-34).accepts(6.6e-34) &&
                !Question().keyAround(6.626e-34).accepts(0));
    }

    void aSlideThatIsNotReadySaysWhy() {
        const auto problem = [&](int index, const std::function<void(Slide&)>& spoil) {
            Slide slide = lesson.slides[index];
            spoil(slide);
            return problemWith(slide, 30);
        };
        QVERIFY(problem(1, [](Slide& it) { it.question.right.reset(); }).contains("right one"));
        QVERIFY(
            problem(2, [](Slide& it) { it.question.value = "refracted"; }).contains("refracted"));
        QVERIFY(problem(2, [](Slide& it) { it.varied[0].to = 95; }).contains("from 0 to 90°"));
        QVERIFY(problem(2, [](Slide& it) {
                    std::get<0>(it.subject).values.set("leaving", 1);
                }).contains("no value"));
        QVERIFY(
            problem(6, [](Slide& it) { it.question.target = "-0,625"; }).contains("met before"));
        QVERIFY(
            problem(6, [](Slide& it) { it.mask.controls.emplace(); }).contains("nothing to move"));
    }

    void aMaskLeavesNoTraceOfTheAnswer() {
        const auto setting = std::get<model::FigureSetting>(pictureFor(copy.slides[2], 1));
        const model::FigureOutput shown =
            masked(setting.figure->show(setting.values), maskOf(copy.slides[2]));
        QCOMPARE(shown.description, QString());
        QCOMPARE(shown.readouts.size(), 2);
        QCOMPARE(shown.readouts[0].shown, "?");
        QVERIFY(shown.readouts[1].shown.endsWith('%'));
        QVERIFY(std::get<model::Plot>(shown.panels[1].content).series.empty());
        // Only the incident ray is left, and it is above the glass.
        int rays = 0;
        for (const auto& shape : std::get<model::Diagram>(shown.panels[0].content).shapes)
            if (const auto* path = std::get_if<model::Path>(&shape);
                path != nullptr && path->style.arrow)
                QVERIFY(++rays == 1 && path->points.front().y > 0 && path->points.front().x < 0);
        QCOMPARE(rays, 1);
    }
};

const Listed<MarkingTest> listed("classroom.marking");

} // namespace fanlight::tests::marking_test

#include "marking_test.moc"
