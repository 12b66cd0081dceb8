#include "tests/fuzz/mutation.h"
#include "tests/fuzz/targets.h"
#include "tests/support/suite.h"

namespace fanlight::tests::readers_test {

class ReadersTest : public QObject {
    Q_OBJECT

private slots:
    void seededMutationsBreakNoPromise() {
        constexpr int inputs = 400;
        for (const FuzzTarget& target : fuzzTargets()) {
            optics::Random random(1);
            const QByteArrayList seeds = target.seeds();
            QVERIFY2(!seeds.isEmpty(), target.name);
            int accepted = 0;
            for (int input = 0; input < inputs; ++input) {
                QByteArray bytes = seeds[input % seeds.size()];
                for (int change = 0; change <= input % 3; ++change)
                    bytes = mutated(bytes, random);
                try {
                    accepted += target.take(bytes) ? 1 : 0;
                } catch (const std::exception& broken) {
                    QFAIL(QByteArray(broken.what()) + ": " + bytes);
                }
            }
            qInfo("%s: %d of %d accepted", target.name, accepted, inputs);
            QVERIFY2(accepted > inputs / 20, target.name);
        }
    }
};

const Listed<ReadersTest> listed("fuzz.readers");

} // namespace fanlight::tests::readers_test

#include "readers_test.moc"
