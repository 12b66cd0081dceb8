#include "app/kit/drawing/ray_pad_view.h"
#include "tests/support/driver.h"
#include "tests/support/suite.h"

namespace fanlight::tests::practice_test {

using optics::Vec2;

class Pupil : public Driver {
public:
    explicit Pupil(QSize screen) : Driver({.page = "practice", .size = screen}) {}

    [[nodiscard]] book::Practice& practice() const { return *shell().book()->practice(); }
    [[nodiscard]] book::ExerciseModel& exercise() const {
        return *practice().run()->property("exercise").value<book::ExerciseModel*>();
    }
    [[nodiscard]] const questions::DrawingTask& task() const { return *exercise().pad()->task(); }
    [[nodiscard]] const questions::RayDrawing& drawing() const {
        return exercise().pad()->drawing();
    }
    [[nodiscard]] model::Mastery masteryOf(const char16_t* skill) const {
        return practice().learners()->masteryOf(*model::findSkill(skill));
    }

    /// With a finger on a phone. It misses each end by a few pixels.
    void draw(Vec2 from, Vec2 to) const {
        kit::RayPadView* view = findAllOf<kit::RayPadView>().at(0);
        reveal(view);
        const QPointF start = view->viewport().toPixel(from) + QPointF(3, -2);
        const QPointF end = view->viewport().toPixel(to) + QPointF(-1, 1);
        if (window().width() < 500)
            swipe({{view->mapToScene(start), view->mapToScene(end)}});
        else
            drag(view, start, end);
        waitForFrame();
    }
    [[nodiscard]] QString check() const {
        use({"check"});
        return textOf("verdict");
    }
    void keepShot(const QString& name) const {
        if (const QString folder = qEnvironmentVariable("FANLIGHT_SHOTS"); !folder.isEmpty())
            window().grabWindow().save(
                QString("%1/%2-%3.png").arg(folder, name).arg(window().width()));
    }
};

class PracticeTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() { addScreenRows(); }

    void aLensDiagramIsDrawnWronglyAndThenRightly() {
        QFETCH_GLOBAL(QSize, screen);
        Pupil pupil(screen);
        pupil.use({"skill/draw-lenses"});
        pupil.practice().run()->turnTo(3);
        pupil.waitForFrame();
        const auto& parts = pupil.task().document().parts;
        const double f = parts[0].as<scene::IdealLens>()->focalLength;
        const Vec2 tip = parts[1].as<scene::Object>()->ends[1];
        const Vec2 image = tip * (f / (f + tip.x));
        QVERIFY(pupil.check().contains("Drag across"));

        pupil.draw(tip, {0, tip.y});
        pupil.draw({0, tip.y}, {2 * f, 0});
        QVERIFY(pupil.check().contains("which focus"));
        QVERIFY(pupil.check().contains("which focus") && pupil.textOf("working").isEmpty());
        pupil.keepShot("lens-wrong");
        pupil.use({"pad/undo"});
        pupil.draw({0, tip.y}, {2 * f, -tip.y});
        QVERIFY(pupil.check().contains("second"));

        pupil.use({"run/leave", "skill/snell", "run/leave", "skill/draw-lenses"});
        pupil.restart();
        pupil.navigation().setPage("practice");
        pupil.waitForFrame();
        QCOMPARE(pupil.drawing().rays.size(), 2U);
        pupil.draw(tip, image * 1.3);
        pupil.use({"pad/tool/image"});
        pupil.draw({image.x, 0}, image);
        pupil.use({"nature/0/1", "nature/1/1", "nature/2/2"});
        QVERIFY(pupil.check().contains("really meet"));
        pupil.use({"nature/0/0"});
        QVERIFY(pupil.check().startsWith("Right"));
        QTest::qWait(800);
        pupil.keepShot("lens-right");
        QCOMPARE(pupil.masteryOf(u"draw-lenses").missed, QStringList{"draw-beyond-twice"});

        pupil.use({"run/leave", "nav/home"});
        QVERIFY(pupil.textOf("home/next").contains("Carry on"));
        pupil.practice().run()->turnTo(99);
        QVERIFY(pupil.textOf("home/next").contains("review"));
        pupil.use({"home/next"});
        QCOMPARE(pupil.exercise().exerciseId(), "draw-beyond-twice");
        QVERIFY(pupil.drawing().isEmpty());
    }

    void aReflectionIsDrawnWithTheKeys() {
        QFETCH_GLOBAL(QSize, screen);
        const Pupil pupil(screen);
        pupil.activate();
        pupil.use({"practice/next"});
        const optics::Line given = pupil.task().givenRays.at(0);
        const int incidence = qRound(90 + optics::degrees(angleOf(given.to - given.from)));
        pupil.find("pad")->forceActiveFocus(Qt::TabFocusReason);
        const auto start = [&](Qt::Key tool) {
            for (const Qt::Key key : {tool, Qt::Key_J, Qt::Key_Return})
                pupil.press(key);
            for (int step = 0; step < 4; ++step)
                pupil.press(Qt::Key_Up, Qt::ShiftModifier);
        };
        start(Qt::Key_N);
        QVERIFY(pupil.textOf("pad/reading").contains("90° to the surface"));
        pupil.press(Qt::Key_Return);
        start(Qt::Key_R);
        const auto angle = [&] {
            return pupil.textOf("pad/reading").section(')', 1).section(u'°', 0, 0).toInt();
        };
        for (int step = 0; step < 200 && angle() < incidence; ++step)
            pupil.press(step < 45 ? Qt::Key_Right : Qt::Key_Down);
        pupil.press(Qt::Key_Return);
        QVERIFY(pupil.check().startsWith("Right"));
        QCOMPARE(pupil.masteryOf(u"draw-mirrors").level, 1);
    }

    void eachNameHasItsOwnLevelsAndAnswers() {
        QFETCH_GLOBAL(QSize, screen);
        Pupil pupil(screen);
        const auto pool = [&] { return pupil.shell().book()->exercise("pool"); };
        pool()->write(QString::number(pool()->problem().answer, 'f', 2));
        pool()->check();
        // Going elsewhere without Enter still gives the name.
        pupil.fill("field/learner", " Ada ");
        pupil.use({"skill/snell", "run/leave", "learner/new"});
        QVERIFY(!pupil.masteryOf(u"snell").isStarted() && !pool()->isRight());
        pupil.enter("learner", "Ben");
        pool()->help();

        pupil.restart();
        QCOMPARE(pupil.masteryOf(u"snell").missed, QStringList{"pool"});
        pupil.use({"learner/forget", "learner/delete"});
        QVERIFY(!pupil.masteryOf(u"snell").isStarted());
        pupil.enter("learner", "ADA");
        QVERIFY(pupil.masteryOf(u"snell").level == 1 && pool()->isRight());
        QVERIFY(pupil.practice().learners()->others().isEmpty());
    }

    void aTestEndsEachPartAndGivesOneTry() {
        QFETCH_GLOBAL(QSize, screen);
        const Pupil pupil(screen);
        pupil.navigation().setPage("10");
        pupil.waitForFrame();
        pupil.use({"test"});
        int right = 0;
        for (int index = 0; index < 10; ++index) {
            book::ExerciseModel& exercise = pupil.exercise();
            QVERIFY(pupil.find("onward") == nullptr);
            if (exercise.input() == "number") {
                const bool knows = right < 3;
                exercise.write(
                    QString::number(exercise.problem().answer * (knows ? 1 : 0.7), 'f', 4));
                exercise.check();
                QVERIFY(exercise.isFinished() && exercise.isRight() == knows);
                right += knows ? 1 : 0;
            }
            pupil.practice().run()->turnTo(index + 1);
            pupil.waitForFrame();
        }
        QCOMPARE(pupil.textOf("run/score"), "3 of 10 right at the first try");
        pupil.keepShot("test-results");
        pupil.use({"run/done"});
        QVERIFY(pupil.textOf("practice/test/1").endsWith("Best: 3 of 10"));
    }

    void everyKindOfExerciseShowsAndIsKept() {
        QFETCH_GLOBAL(QSize, screen);
        const Pupil pupil(screen);
        for (const model::Exercise& each : model::exercises()) {
            optics::Random random(1);
            if (const model::Problem problem = each.pose(random); !problem.form && !problem.graph)
                continue;
            pupil.practice().run()->start({each.id, {each.id}});
            pupil.waitForFrame();
            book::ExerciseModel& exercise = pupil.exercise();
            if (exercise.input() == "order")
                pupil.use({"step/2", "step/0"});
            if (exercise.input() == "nature")
                pupil.use({"nature/2/1"});
            QVERIFY2(book::ExerciseModel(each, exercise.state(), nullptr).response() ==
                         exercise.response(),
                     each.id);
            exercise.help();
            exercise.help();
            pupil.waitForFrame();
            QVERIFY2(!pupil.textOf("working").isEmpty(), each.id);
            pupil.keepShot(each.id);
        }
    }
};

const Listed<PracticeTest, QApplication> listed("book.practice");

} // namespace fanlight::tests::practice_test

#include "practice_test.moc"
