#include "optics/boxes.h"
#include "tests/support/suite.h"

#include <set>

namespace fanlight::tests::boxes_test {

using namespace optics;

/// On a coarse grid, so that many only touch, and some have no width.
std::vector<Box> randomBoxes(int seed) {
    Random random(seed);
    std::vector<Box> boxes(seed);
    for (Box& box : boxes) {
        box.min = {1.0 * random.whole(0, 20), 1.0 * random.whole(0, 20)};
        box.max = box.min + Vec2{1.0 * random.whole(0, 5), 1.0 * random.whole(0, 5)};
    }
    return boxes;
}

class BoxesTest : public QObject {
    Q_OBJECT

private slots:
    void theSweepFindsEachOverlapOnce() {
        for (int seed = 0; seed < 100; ++seed) {
            const std::vector<Box> boxes = randomBoxes(seed);
            std::multiset<std::pair<std::size_t, std::size_t>> expected;
            for (std::size_t a = 0; a < boxes.size(); ++a)
                for (std::size_t b = a + 1; b < boxes.size(); ++b)
                    if (boxes[a].overlaps(boxes[b]))
                        expected.emplace(a, b);
            decltype(expected) found;
            forEachOverlap(boxes, [&](std::size_t a, std::size_t b) {
                found.emplace(std::min(a, b), std::max(a, b));
                return true;
            });
            QVERIFY(found == expected);
        }
    }

    void theSweepStopsWhenTold() {
        int visits = 0;
        forEachOverlap(randomBoxes(100), [&](std::size_t, std::size_t) { return ++visits < 3; });
        QCOMPARE(visits, 3);
    }

    void theIndexMissesNoBox() {
        for (int seed = 0; seed < 100; ++seed) {
            const std::vector<Box> boxes = randomBoxes(seed);
            const BoxIndex index(boxes);
            for (int step = -2; step < 54; ++step) {
                const Vec2 point{step / 2.0, 10};
                const std::span<const int> near = index.around(point);
                QVERIFY(std::ranges::is_sorted(near));
                for (int i = 0; i < std::ssize(boxes); ++i)
                    QVERIFY(!boxes[i].contains(point) || std::ranges::binary_search(near, i));
            }
        }
        QVERIFY(BoxIndex().around({}).empty());
    }
};

const Listed<BoxesTest> listed("optics.boxes");

} // namespace fanlight::tests::boxes_test

#include "boxes_test.moc"
