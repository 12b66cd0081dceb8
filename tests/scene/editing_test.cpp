#include "model/scene/faults.h"
#include "model/scene/history.h"
#include "model/scene/scene_file.h"
#include "tests/support/suite.h"

namespace fanlight::tests::editing_test {

using namespace scene;

class EditingTest : public QObject {
    Q_OBJECT

private slots:
    void aUidOutlastsEditsAndReordering() {
        Document document;
        const Selection all =
            append(document, {offerNamed(u"laser"), offerNamed(u"prism"), offerNamed(u"ruler")});
        document.parts[1].shift({1, 2});
        document.parts[1] = document.parts[1].asOutline().value();
        document.parts.erase(document.parts.begin());
        std::ranges::reverse(document.parts);
        QVERIFY(findElement(document, all[0]) == nullptr);
        QCOMPARE(findElement(document, all[1])->title(), "Glass");
        QCOMPARE(findElement(document, all[2])->title(), "Ruler");
        QVERIFY(withGroups(document, all) == (Selection{all[1], all[2]}));
    }

    void aGroupIsSelectedWholeAndItsCopyIsAnotherGroup() {
        Document document;
        const Selection first = append(document, std::vector(3, offerNamed(u"slab")));
        setGroup(document, {first[0], first[2]}, newUid());
        QVERIFY(withGroups(document, {first[2]}) == (Selection{first[0], first[2]}));
        QVERIFY(withGroups(document, {first[1]}) == Selection{first[1]});

        const Selection copies = append(document, document.parts);
        QVERIFY(withGroups(document, {copies[0]}) == (Selection{copies[0], copies[2]}));
        setGroup(document, first, std::nullopt);
        QVERIFY(withGroups(document, {first[0]}) == Selection{first[0]});
        QCOMPARE(withGroups(document, {copies[2]}).size(), 2U);
    }

    void aHeapOfEdgesIsRefusedJustPastTheLimit() {
        // 1414 edges make 998,991 pairs, and 1415 make 1,000,405.
        Document heap{.parts = std::vector(1414, offerNamed(u"mirror"))};
        QVERIFY(!findFault(heap));
        heap.parts.push_back(heap.parts[0]);
        QVERIFY(findFault(heap).value().cause.contains("1000000 pairs of edges"));
    }

    void aRunIsOneStepUnlessItIsSavedOrEnded() {
        History<int> history(0, 10);
        for (const int state : {1, 2})
            history.record(state, "drag");
        history.markSaved();
        for (const int state : {3, 4})
            history.record(state, "drag");
        history.endRun();
        history.record(5, "drag");
        for (const int state : {4, 2, 0, 0}) {
            history.undo();
            QCOMPARE(history.current(), state);
            QCOMPARE(history.isModified(), state != 2);
        }
        QVERIFY(!history.canUndo());
    }

    // Every state is different, so the history is unmodified exactly when it shows the saved one.
    void historyKeepsItsLimitAndKnowsWhatWasSaved() {
        optics::Random random(3);
        History<int> history(0, 4);
        std::vector<int> past{0};
        std::vector<int> future;
        for (int step = 1, saved = 0; step < 2000; ++step) {
            const int action = random.whole(0, 9);
            if (action < 4) {
                history.record(step);
                past.push_back(step);
                past.erase(past.begin(), past.end() - std::min<int>(5, std::ssize(past)));
                future.clear();
            } else if (action < 7 && past.size() > 1) {
                history.undo();
                future.push_back(past.back());
                past.pop_back();
            } else if (action < 9 && !future.empty()) {
                history.redo();
                past.push_back(future.back());
                future.pop_back();
            } else if (action == 9) {
                history.markSaved();
                saved = past.back();
            }
            QCOMPARE(history.current(), past.back());
            QCOMPARE(history.canUndo(), past.size() > 1);
            QCOMPARE(history.canRedo(), !future.empty());
            QCOMPARE(history.isModified(), past.back() != saved);
        }
    }
};

const Listed<EditingTest> listed("scene.editing");

} // namespace fanlight::tests::editing_test

#include "editing_test.moc"
