#include "tests/support/run.h"
#include "tests/support/suite.h"

namespace fanlight::tests::bad_files_test {

#ifdef __SANITIZE_ADDRESS__
const QString memoryCap; // The sanitizer reserves terabytes of addresses.
#else
const QString memoryCap = "ulimit -v 2000000";
#endif

QByteArray sample(const QString& name) {
    return files::readFile(inTests("samples/") + name);
}

QByteArray sceneWith(const QByteArray& object) {
    return "{'format': 'fanlight-scene', 'version': 1, 'objects': [" + object + "]}";
}

class BadFilesTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder;

    void checkRefused(QStringList command, QByteArray bytes, const char* cause) {
        const QString path = folder.filePath("bad one.fanlight");
        files::writeFile(path, bytes.replace('\'', '"'));
        const bool inWindow = command.contains("--screenshot");
        const Run refused =
            run(command << path, {inWindow ? "LP_NUM_THREADS=1" : "DISPLAY="}, memoryCap);
        QVERIFY2(refused.status == 2 && refused.errors.contains("bad one.fanlight: ") &&
                     refused.errors.contains(cause),
                 qPrintable(QString("%1: %2").arg(cause, refused.errors)));
    }

private slots:
    void everyFormatRefusesADamagedFile() {
        const QList<std::pair<QStringList, QString>> readers{
            {{"trace"}, "scene-v1.json"},
            {{"trace"}, "ray-optics-v5.json"},
            {{"puzzle", "--verify"}, "level-v1.json"},
            {{"replay"}, "replay-v1.fanlight"},
            {{"--screenshot", folder.filePath("shot.png")}, "lesson-v1.json"}};
        for (const auto& [command, name] : readers) {
            const QByteArray good = sample(name);
            checkRefused(command, {}, "empty");
            checkRefused(command, good.left(good.size() / 2), "not valid JSON");
            checkRefused(command, QByteArray(200'000, '['), "too deeply nested");
            checkRefused(command, QByteArray(good).replace("\"version\": ", "\"version\": 9"),
                         "version");
            checkRefused(command, QByteArray(good).replace("\"version\": ", "\"version\": 1e99"),
                         "number");
            checkRefused(command, good + QByteArray(files::maxFileBytes, ' '), "limit of 16 MiB");
        }
    }

    void impossibleScenesAreRefused() {
        const QByteArray laser = "{'type': 'laser', 'at': [0, 0], 'angle': 0, ";
        const QByteArray disc = "{'type': 'glass', 'center': [0, 0], 'radius': 1, 'material': ";
        const auto heapOf = [](const QByteArray& type) {
            return QByteArrayList(9000, "{'type': '" + type + "', 'points': [[0, 0], [1, 1]]}")
                .join(',');
        };
        const QList<std::pair<QByteArray, const char*>> cases{
            {heapOf("mirror"), "pairs of edges that overlap"},
            {heapOf("detector"), "limit of 100 detectors"},
            {laser + "'rays': 2000000000}", "objects[0].rays: must be a whole number from 1"},
            {laser + "'rays': -3}", "not -3"},
            {laser + "'power': 1e999}", "illegal number"},
            {disc + "{'n': 0}}", "objects[0].material.n: must be a number from"},
            {disc + "'cheese'}", "cheese"},
            {"{'type': 'glass', 'points': [[0, 0]], 'material': 'water'}", "not a list of 1"}};
        for (const auto& [object, cause] : cases)
            checkRefused({"trace"}, sceneWith(object), cause);
    }

    void aSaveThatIsKilledOrRunsOutOfRoomLeavesTheEarlierFile() {
        const QString path = folder.filePath("kept.fanlight");
        files::writeFile(path, "earlier");
        const QStringList save{"duel", "--seed", "1", "--bots", "rookie,rookie", "--record", path};
        // The system kills a program at the first write past this limit, unless it is ignored.
        QCOMPARE(run(save, {}, "ulimit -c 0; ulimit -f 1").status, -1);
        QCOMPARE(files::readFile(path), "earlier");
        const Run full = run(save, {}, "trap '' XFSZ; ulimit -f 1");
        QVERIFY2(full.status == 2 && full.errors.contains("kept.fanlight: cannot be written"),
                 qPrintable(full.errors));
        QCOMPARE(files::readFile(path), "earlier");
    }
};

const Listed<BadFilesTest> listed("cli.bad_files");

} // namespace fanlight::tests::bad_files_test

#include "bad_files_test.moc"
