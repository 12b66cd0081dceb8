#include "model/questions/exercise.h"
#include "model/questions/kind.h"
#include "model/questions/mastery.h"
#include "model/questions/prediction.h"
#include "tests/chapters/facts.h"
#include "tests/support/suite.h"

namespace fanlight::tests::exercises_test {

using namespace model;
using namespace textbook;

/// Works an exercise from the numbers in its prompt alone, as a pupil must.
double solve(const QString& id, const QString& prompt) {
    const QList<Printed> given = numbersIn(prompt);
    const auto at = [&](int place) { return given.value(place).value; };
    const auto work = facts().exercises.value(id);
    return work == nullptr ? none : work({at(0), at(1), at(2), at(3), at(4), prompt});
}

/// The same from a graph's curve alone.
double readOff(const QString& id, const std::vector<Vec2>& curve) {
    if (id == "sines-graph")
        return curve.back().y / curve.back().x;
    if (id == "threshold-graph")
        return 0.41357 * curve.front().x;
    const auto isIt = [&](Vec2 it) {
        return id == "half-depth" ? it.y <= 25.001 : it.x > 1 && it.y >= 0.99999 * curve.front().y;
    };
    return std::ranges::find_if(curve, isIt)->x;
}

questions::Judgement judge(const Problem& problem, questions::Response response) {
    const questions::Question question = problem.question();
    response.unit = question.unit;
    question.kind->interpret(question, response);
    return question.kind->judge(question, problem.key(), response);
}

class ExercisesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QLocale::setDefault(QLocale::c()); }

    void eachAcceptsTheTextbookAnswerAndRefusesAWrongOne() {
        optics::Random random(16);
        for (const Exercise& exercise : exercises()) {
            if (exercise.pose(random).form)
                continue;
            QSet<QString> prompts;
            for (int trial = 0; trial < 60; ++trial) {
                const Problem problem = exercise.pose(random);
                const double right = problem.graph
                                         ? readOff(exercise.id, problem.graph->series[0].points)
                                         : solve(exercise.id, problem.prompt);
                const QByteArray which = (problem.prompt + ' ' + problem.shownAnswer()).toUtf8();
                QVERIFY2(std::abs(problem.answer / right - 1) < 1e-3 &&
                             problem.key().accepts(right),
                         which);
                QVERIFY2(problem.key().accepts(
                             std::copysign(numbersIn(problem.shownAnswer()).first().value, right)),
                         which);
                QVERIFY2(!problem.key().accepts(1.1 * right) && !problem.key().accepts(0.9 * right),
                         which);
                QVERIFY2(problem.working.last().contains(number(problem.answer, problem.decimals)),
                         which);
                prompts.insert(problem.prompt + problem.describeGraph());
            }
            QVERIFY2(prompts.size() >= 5, exercise.id);
        }
    }

    void roundingOnTheWayIsAcceptedAndAddingLossesIsNot() {
        optics::Random random(28);
        const auto tenths = [](double it) { return std::round(10 * it) / 10; };
        const auto inverse = [](double it) { return std::round(1000 / it) / 1000; };
        for (int trial = 0; trial < 300; ++trial) {
            const auto accepts = [&](const char* id, const auto& answerFrom) {
                const Problem problem = findExercise(QString(id))->pose(random);
                const QList<Printed> given = numbersIn(problem.prompt);
                return problem.key().accepts(
                    answerFrom(given.value(0).value, given.value(1).value, given.value(2).value));
            };
            QVERIFY(accepts("two-colours", [&](double i, double red, double violet) {
                return tenths(refracted(i, red)) - tenths(refracted(i, violet));
            }));
            QVERIFY(accepts("find-image", [&](double f, double u, double) {
                return tenths(1 / (inverse(f) - inverse(u)));
            }));
            QVERIFY(accepts("inside-the-focus", [&](double f, double u, double) {
                return tenths(1 / (inverse(f) - inverse(u)));
            }));
            QVERIFY(!accepts("inside-the-focus",
                             [](double f, double u, double) { return f * u / (f - u); }));
            QVERIFY(!accepts("sheets",
                             [](double each, double n, double) { return 100 - n * (100 - each); }));
            QVERIFY(!accepts("lenses",
                             [](double n, double loss, double) { return 100 - 2 * n * loss; }));
            QVERIFY(!accepts("one-path", [](double face, double inside, double) {
                return 100 - 2 * face - inside;
            }));
        }
    }

    void eachSlipInANumberIsNamed() {
        using enum questions::Slip;
        using Work = double (*)(double, double);
        const std::vector<std::tuple<const char*, Work, questions::Slip>> cases{
            {"inside-the-focus", [](double f, double u) { return f * u / (f - u); }, Sign},
            {"find-image", [](double f, double u) { return f * u / (f + u); }, WrongOperation},
            {"lens-power", [](double f, double) { return 1 / f; }, PowerOfTen},
            {"find-image", [](double f, double u) { return 1 / f - 1 / u; }, Reciprocal},
            {"critical", [](double n, double) { return std::asin(1 / n); }, InRadians},
            {"pool", [](double depth, double n) { return depth * n; }, IndexUpsideDown},
            {"index", [](double i, double r) { return sine(r) / sine(i); }, IndexUpsideDown},
            {"walls", [](double walls, double each) { return 100 - walls * (100 - each); },
             LossesAdded},
            {"low-sun", [](double kept, double n) { return 100 - n * (100 - kept); }, LossesAdded}};
        optics::Random random(32);
        for (const auto& [id, work, slip] : cases) {
            int named = 0;
            for (int trial = 0; trial < 300; ++trial) {
                const Problem problem = findExercise(QString(id))->pose(random);
                const QList<Printed> given = numbersIn(problem.prompt);
                const double typed = work(given.value(0).value, given.value(1).value);
                const questions::Judgement judgement =
                    judge(problem, {.text = QString::number(typed, 'f', 5)});
                named += judgement.verdict == questions::Verdict::Wrong &&
                                 judgement.hint == describe(slip).hint
                             ? 1
                             : 0;
            }
            QVERIFY2(named >= 285, qPrintable(QString("%1 %2").arg(id).arg(named)));
        }
    }

    void theFirstStepHoldsTheAnswerBack() {
        optics::Random random(3);
        for (const Exercise& exercise : exercises()) {
            int given = 0;
            for (int trial = 0; trial < 20; ++trial) {
                const Problem problem = exercise.pose(random);
                QVERIFY2(problem.working.size() >= 2, exercise.id);
                const auto isIt = [&](const Printed& it) {
                    return problem.key().accepts(it.value);
                };
                given +=
                    !problem.form && std::ranges::any_of(numbersIn(problem.working.first()), isIt)
                        ? 1
                        : 0;
            }
            // Some other number in it may be the same by chance.
            QVERIFY2(given < 10, exercise.id);
        }
    }

    void eachWrongOptionHasItsOwnReply() {
        const auto check = [](const questions::Question& question, int right, const QString& id) {
            QStringList replies = question.replies;
            QVERIFY2(replies.takeAt(right).isEmpty(), qPrintable(id));
            QVERIFY2(!replies.contains(QString()) && replies.removeDuplicates() == 0,
                     qPrintable(id));
            QVERIFY2(QStringList(question.options).removeDuplicates() == 0, qPrintable(id));
        };
        optics::Random random(4);
        for (int trial = 0; trial < 30; ++trial)
            for (const Exercise& exercise : exercises())
                if (const Problem problem = exercise.pose(random);
                    problem.question().kind->input == questions::Input::Options)
                    check(problem.question(), problem.key().option.value(), exercise.id);
        for (const Prediction& prediction : predictions())
            if (std::holds_alternative<Options>(prediction.form))
                check(prediction.question(), qRound(prediction.answer()), prediction.id);
    }

    void eachChoiceHasTheTextbooksAnswer() {
        optics::Random random(6);
        for (const auto& [id, choose] : facts().choices.asKeyValueRange())
            for (int trial = 0; trial < 40; ++trial) {
                const Problem problem = findExercise(id)->pose(random);
                QCOMPARE(problem.shownAnswer(), choose(problem.prompt));
            }
    }

    void coloursOrdersAndImagesHaveTheTextbooksAnswers() {
        optics::Random random(5);
        for (int trial = 0; trial < 60; ++trial) {
            const auto pose = [&](const char* id) {
                return findExercise(QString(id))->pose(random);
            };
            const Problem mixed = pose("mix-lights");
            QCOMPARE(mixed.shownAnswer(), mixed.prompt.contains("red and green")  ? "Yellow"
                                          : mixed.prompt.contains("red and blue") ? "Magenta"
                                                                                  : "Cyan");
            const Problem shirt = pose("object-colour");
            QCOMPARE(shirt.prompt.count(shirt.shownAnswer().toLower()), 2);
            const Problem filters = pose("filter-colour");
            const QString second =
                filters.prompt.section("Then it goes through a ", 1).section(' ', 0, 0);
            QCOMPARE(filters.shownAnswer().toLower(),
                     filters.prompt.section("Then", 0, 0).contains(second) ? second : "black");

            const Problem bands = pose("spectrum-order");
            const QString spectrum =
                "Radio waves, Microwaves, Infrared, Visible light, Ultraviolet, X-rays, Gamma rays";
            QList<int> order{0, 1, 2, 3};
            QCOMPARE(judge(bands, {.order = order}).verdict, questions::Verdict::Wrong);
            QVERIFY(!judge(bands, {.order = order}).hint.isEmpty());
            std::ranges::sort(
                order, {}, [&](int it) { return spectrum.indexOf(bands.question().options[it]); });
            QCOMPARE(judge(bands, {.order = order}).verdict, questions::Verdict::Right);

            const Problem lens = pose("lens-nature");
            const double ratio = numbersIn(lens.prompt)[0].value / numbersIn(lens.prompt)[1].value;
            QCOMPARE(lens.shownAnswer(), ratio < 1    ? "Virtual, upright, magnified"
                                         : ratio < 2  ? "Real, inverted, magnified"
                                         : ratio == 2 ? "Real, inverted, same size"
                                                      : "Real, inverted, diminished");
        }
    }

    void aLevelIsEarnedOverDaysAndAReviewBringsBackWhatIsDue() {
        const QDate day(2027, 1, 4);
        Mastery snell;
        for (int again = 0; again < 9; ++again)
            snell.note("pool", true, day);
        QCOMPARE(snell.level, 2);
        QVERIFY(!snell.isDue(day.addDays(2)) && snell.isDue(day.addDays(3)));
        snell.note("pool", true, day.addDays(3));
        QCOMPARE(snell.level, 3);
        Mastery lenses = snell;
        lenses.note("projector", false, day.addDays(20));
        QVERIFY(lenses.level == 2 && lenses.isDue(day.addDays(20)));

        optics::Random random(1);
        const auto mastery = [&](const Skill& it) {
            return it.id == QString("snell")    ? snell
                   : it.id == QString("lenses") ? lenses
                                                : Mastery();
        };
        const QStringList review =
            planReview(mastery, day.addDays(20), random, [](const Exercise&) { return true; });
        QCOMPARE(review.first(), "projector");
        QCOMPARE(findExercise(review.at(1))->skill, findSkill(u"snell"));
        QVERIFY(review.size() >= 4 && review.size() <= 6);
    }

    void theRightPredictionIsInNoUsualPlace() {
        int choices = 0;
        int first = 0;
        int last = 0;
        for (const Prediction& question : predictions()) {
            if (const auto* options =
                    std::get_if<std::vector<Prediction::Option>>(&question.form)) {
                const auto right = static_cast<std::size_t>(question.answer());
                ++choices;
                first += right == 0 ? 1 : 0;
                last += right + 1 == options->size() ? 1 : 0;
            }
        }
        QVERIFY(2 * std::max({first, last, choices - first - last}) < choices);
    }
};

const Listed<ExercisesTest> listed("chapters.exercises");

} // namespace fanlight::tests::exercises_test

#include "exercises_test.moc"
