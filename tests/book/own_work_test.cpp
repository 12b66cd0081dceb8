#include "model/questions/prediction.h"
#include "tests/support/driver.h"
#include "tests/support/suite.h"

namespace fanlight::tests::own_work_test {

class OwnWorkTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() { addScreenRows(); }
    void init() { QTest::failOnWarning(QRegularExpression(".")); }

    void readingsBelongToTheirNumberAndOutlastEverything() {
        QFETCH_GLOBAL(QSize, screen);
        const QString link = "#figure=measure-lens&v=1";
        Driver driver({.size = screen, .file = link});
        const auto readings = [&] {
            return driver.shell().book()->figure("measure-lens")->output().tables[0].rows.size();
        };
        driver.fill("field/pupil", "17");
        for (const char* distance : {"30", "50"}) {
            driver.fill("field/u", distance);
            driver.use({"control/record"});
        }
        driver.use({"reset"});
        QCOMPARE(driver.textOf("field/u"), "40");
        QCOMPARE(readings(), 2U);
        driver.reload();
        QCOMPARE(readings(), 2U);
        driver.restart();
        QVERIFY(driver.stage("measure-lens"));
        QCOMPARE(driver.textOf("field/pupil"), "17");
        QCOMPARE(readings(), 2U);
        for (const auto& [number, count] : {std::pair("18", 0U), {"17", 2U}}) {
            driver.enter("pupil", number);
            QCOMPARE(readings(), count);
        }
    }

    void anExerciseKeepsItsNumbersAndItsAnswer() {
        QFETCH_GLOBAL(QSize, screen);
        Driver driver({.page = "2", .size = screen});
        const auto exercise = [&] { return driver.shell().book()->exercise("speed"); };
        const QString prompt = exercise()->prompt();
        const QString answer = QString::number(exercise()->problem().answer, 'f', 3);
        driver.use({"answer"});
        driver.type(answer);
        driver.use({"check"});
        driver.restart();
        QCOMPARE(exercise()->prompt(), prompt);
        QCOMPARE(exercise()->property("typed"), answer);
        QVERIFY(exercise()->isRight());
    }

    void aRevealedAnswerCannotBeClaimed() {
        QFETCH_GLOBAL(QSize, screen);
        const Driver driver({.page = "2", .size = screen});
        book::QuestionModel& question = *driver.shell().book()->question("underwater");
        const int right = qRound(model::findPrediction(u"underwater")->answer());
        driver.use({QString("option/%1").arg(right == 0 ? 1 : 0), QString("option/%1").arg(right)});
        QVERIFY(question.isAnswered() && !question.isRight());

        book::ExerciseModel& exercise = *driver.shell().book()->exercise("speed");
        exercise.help();
        exercise.help();
        exercise.write(QString::number(exercise.problem().answer, 'f', 3));
        exercise.check();
        QVERIFY(!exercise.isRight() && exercise.verdict().contains("new values"));
    }

    void aFigureStillFollowsItsTextAfterAReload() {
        QFETCH_GLOBAL(QSize, screen);
        Driver driver({.page = "2", .size = screen});
        const auto staged = [&] {
            book::Book& book = *driver.shell().book();
            return book.stage(book.placeIn(2));
        };
        const QString slider = staged()->sliders()->index(0).data(Qt::UserRole).toString();
        staged()->step(slider, 3);
        const model::Values values = staged()->values();
        driver.reload();
        QVERIFY(staged()->values() == values && !staged()->isWhole());
    }
};

const Listed<OwnWorkTest, QApplication> listed("book.own_work");

} // namespace fanlight::tests::own_work_test

#include "own_work_test.moc"
