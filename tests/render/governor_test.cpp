#include "app/render/quality.h"
#include "tests/support/suite.h"

namespace fanlight::tests::governor_test {

using namespace render;

using Costs = std::array<double, 5>;

/// Runs on a machine whose frames cost this much at each tier. Returns how often the tier changed.
int run(Governor& governor, const Costs& costs, double seconds) {
    int changes = 0;
    for (double elapsed = 0; elapsed < seconds * 1000;) {
        const int tier = governor.tier();
        governor.addFrame(costs[tier]);
        elapsed += costs[tier];
        changes += governor.tier() != tier ? 1 : 0;
    }
    return changes;
}

class GovernorTest : public QObject {
    Q_OBJECT

private slots:
    void settlesOnTheBestTierThatIsFastEnough() {
        Governor governor(4, 45);
        run(governor, {20, 30, 40, 70, 120}, 3);
        QCOMPARE(governor.tier(), 2);
        QCOMPARE(run(governor, {20, 30, 40, 70, 120}, 600), 0);
    }

    void givesUpDetailBeforeResolution() {
        Governor governor(4, 30, 45);
        run(governor, {15, 25, 40, 50, 60}, 600);
        QCOMPARE(qualityTiers[governor.tier()].scale, 1);
        QVERIFY(qualityTiers[governor.tier() - 1].scale < 1);
        run(governor, {25, 40, 70, 80, 90}, 5);
        QCOMPARE(governor.tier(), 1);
    }

    void recoversWhenTheLoadHasGone() {
        Governor governor(4, 45);
        run(governor, {90, 90, 90, 90, 90}, 5);
        QCOMPARE(governor.tier(), 0);
        run(governor, {17, 17, 17, 17, 17}, 15);
        QCOMPARE(governor.tier(), 4);
    }

    void doesNotFlickerAtACliff() {
        Governor governor(4, 45);
        run(governor, {17, 17, 17, 17, 60}, 60);
        QBELOW(run(governor, {17, 17, 17, 17, 60}, 300), 3);
    }

    void ignoresAHitch() {
        Governor governor(4, 45);
        for (int frame = 0; frame < 200; ++frame)
            governor.addFrame(frame % 5 == 0 ? 300 : 17);
        QCOMPARE(governor.tier(), 4);
    }
};

const Listed<GovernorTest> listed("render.governor");

} // namespace fanlight::tests::governor_test

#include "governor_test.moc"
