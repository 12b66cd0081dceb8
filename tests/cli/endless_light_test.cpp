#include "tests/support/run.h"
#include "tests/support/suite.h"

#include <QImage>

namespace fanlight::tests::endless_light_test {

class EndlessLightTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder;

    /// A room of perfect mirrors, 3 by 2.
    QString roomWith(const QString& objects, int depth) {
        QString path = folder.filePath("room.json");
        files::writeFile(path, QString(R"({"format": "fanlight-scene", "version": 1,
            "bounds": {"min": [0, 0], "max": [3, 2], "edge": "mirror", "reflectance": 1},
            "limits": {"maxDepth": %1, "minPower": 0}, "objects": [%2]})")
                                   .arg(depth)
                                   .arg(objects)
                                   .toUtf8());
        return path;
    }

private slots:
    void renderDrawsTheWholeRoomWithinItsBudget() {
        const QString scene = roomWith(
            R"({"type": "point", "at": [1.1, 0.7], "rays": 400000, "wavelength": 520})", 500'000);
        const QString picture = folder.filePath("room.png");
        const Run result = run({"render", scene, "--out", picture, "--size", "300x200"}, {});
        QCOMPARE(result.status, 0);
        QVERIFY2(result.errors.contains("budget"), qPrintable(result.errors));
        const QImage image(picture);
        for (const QPoint place : {QPoint(40, 40), {260, 40}, {40, 160}, {260, 160}})
            QVERIFY(qGreen(image.pixel(place)) > 128);
    }

    void pathsAreWrittenAsTheyGo() {
        constexpr int depth = 300'000;
        const QString scene = roomWith(
            R"({"type": "laser", "at": [1, 1], "angle": 0, "wavelength": 500, "rays": 1},
               {"type": "absorber", "id": "paths", "points": [[1, 1.5], [2, 1.5]]})",
            depth);
        // The trace fits in this many KiB, and a tree of its JSON does not. A sanitizer needs more.
#ifdef __SANITIZE_ADDRESS__
        const QString limits;
#else
        const QString limits = "ulimit -d 200000";
#endif
        const Run result = run({"trace", scene, "--paths"}, {"DISPLAY="}, limits);
        QCOMPARE(result.status, 0);
        QCOMPARE(result.output["segments"].toInt(), depth + 1);
        const QJsonArray paths = result.output["paths"].toArray();
        QCOMPARE(paths.size(), depth + 1);
        // It runs to and fro, and ends on the right wall after an even number of bounces.
        QCOMPARE(paths.last().toObject(), (QJsonObject{{"from", QJsonArray{0, 1}},
                                                       {"to", QJsonArray{3, 1}},
                                                       {"wavelength", 500},
                                                       {"power", 1},
                                                       {"depth", depth}}));
    }
};

const Listed<EndlessLightTest> listed("cli.endless_light");

} // namespace fanlight::tests::endless_light_test

#include "endless_light_test.moc"
