#include "app/platform/background.h"
#include "app/puzzle/generator.h"
#include "tests/support/suite.h"

#include <QThread>
#include <QTimer>

namespace fanlight::tests::background_test {

optics::Steps<QThread*> countTo(int last) {
    for (int count = 1; count <= last; ++count)
        co_yield count;
    co_return QThread::currentThread();
}

optics::Steps<int> endless(std::shared_ptr<std::atomic_int> steps) {
    while (true) {
        ++*steps;
        co_yield {};
    }
}

class BackgroundTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() {
        QTest::addColumn<bool>("threads");
        QTest::newRow("on threads") << true;
        QTest::newRow("in slices") << false;
    }

    void init() {
        QFETCH_GLOBAL(bool, threads);
        threads ? qunsetenv("FANLIGHT_ONE_THREAD") : qputenv("FANLIGHT_ONE_THREAD", "1");
    }

    void progressAndThenTheResultArriveHere() {
        QFETCH_GLOBAL(bool, threads);
        QList<int> reported;
        QThread* worker = nullptr;
        platform::runInBackground(
            this, countTo(3), [&](QThread* where) { worker = where; },
            [&](int count) { reported.append(count); });
        QVERIFY(worker == nullptr);
        QTRY_VERIFY(worker != nullptr);
        QCOMPARE(reported, (QList{1, 2, 3}));
        QCOMPARE(worker != QThread::currentThread(), threads);
    }

    void eventsGoOnMeanwhileAndTheWorkStopsWithItsOwner() {
        const auto steps = std::make_shared<std::atomic_int>(0);
        auto owner = std::make_unique<QObject>();
        platform::runInBackground(owner.get(), endless(steps), [](int) { QFAIL("It finished"); });
        QTRY_VERIFY(*steps > 100);
        owner.reset();
        QTRY_COMPARE(steps.use_count(), 1);
    }

    void aLevelIsTheSameHoweverItIsMade() {
        std::optional<puzzle::Level> made;
        platform::runInBackground(this, puzzle::generateInSteps(7, 4),
                                  [&](const puzzle::Level& level) { made = level; });
        QTRY_VERIFY_WITH_TIMEOUT(made, 120'000);
        QVERIFY(made == puzzle::generate(7, 4));
    }
};

const Listed<BackgroundTest> listed("platform.background");

} // namespace fanlight::tests::background_test

#include "background_test.moc"
