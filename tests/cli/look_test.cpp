#include "tests/support/run.h"
#include "tests/support/suite.h"

#include <QImage>

namespace fanlight::tests::look_test {

class LookTest : public QObject {
    Q_OBJECT

    const QString doublet = inTests("samples/lenses/doublet.zmx");
    QTemporaryDir folder;

    [[nodiscard]] QString sceneOf(const QByteArray& objects) const {
        files::writeFile(folder.filePath("scene.json"),
                         R"({"format": "fanlight-scene", "version": 3, "objects": [)" + objects +
                             "]}");
        return folder.filePath("scene.json");
    }

private slots:
    void aFloatMapHoldsTheIrradianceFromTheBottomUp() {
        const QString scene =
            sceneOf(R"({"type": "target", "pattern": "dot", "points": [[-4, 0], [-4, 2]]},
            {"type": "screen", "points": [[0, -2], [0, 2]]})");
        const QString out = folder.filePath("light.pfm");
        QCOMPARE(run({"look", scene, "--out", out, "--size", "21x18", "--samples", "512"}).status,
                 0);
        const QByteArray bytes = files::readFile(out);
        QVERIFY(bytes.startsWith("PF\n21 18\n-1"));
        std::array<float, std::size_t{21} * 18 * 3> light{};
        std::memcpy(light.data(), bytes.last(sizeof light).constData(), sizeof light);
        // The middle of row 14 lies 1.05 up, nearly on the axis of a disc of radius 1 that is 4
        // away.
        QNEAR(light[(14 * 21 + 10) * 3 + 1] / (std::numbers::pi / 17), 1, 0.01);
        QBELOW(light[(3 * 21 + 10) * 3 + 1], 0.7 * std::numbers::pi / 17);
    }

    void aZemaxFileIsLookedThroughMeasuredAndTraced() {
        const QString out = folder.filePath("fruit.png");
        const Run looked = run(
            {"look", doublet, "--out", out, "--size", "90x60", "--samples", "16", "--benchmark"});
        QVERIFY(looked.output["raysPerSecond"].toDouble() > 0);
        const QImage picture(out);
        QCOMPARE(picture.size(), QSize(90, 60));
        int red = 0;
        for (int i = 0; i < 90 * 60; ++i)
            red +=
                qRed(picture.pixel(i % 90, i / 90)) > 2 * qGreen(picture.pixel(i % 90, i / 90)) + 20
                    ? 1
                    : 0;
        QVERIFY(red > 50);

        const QJsonDocument lens = run({"lens", doublet}).output;
        QNEAR(lens["focalLength"].toDouble() / lens["fNumber"].toDouble(), 20, 0.02);
        QCOMPARE(lens["spots"][1]["field"].toDouble(), 3.0);
        QVERIFY(lens["spots"][1]["rms"].toDouble() > 0);
        QCOMPARE(run({"trace", doublet}).status, 0);
    }

    void whatCannotBeDoneIsRefusedWithItsCause() {
        const QString dark = sceneOf(R"({"type": "laser", "at": [0, 0], "angle": 0})");
        const QString out = folder.filePath("none.png");
        for (const auto& [arguments, cause] : std::vector<std::pair<QStringList, QString>>{
                 {{"look", dark, "--out", out}, "no screen, camera or eye"},
                 {{"look", doublet}, "--out"},
                 {{"look", doublet, "--out", folder.filePath("a.gif")}, ".png"},
                 {{"look", doublet, "--out", out, "--samples", "0"}, "--samples"},
                 {{"lens", dark}, "no lens"}}) {
            const Run refused = run(arguments);
            QVERIFY2(refused.status == 2 && refused.errors.contains(cause),
                     qPrintable(refused.errors));
        }
        QVERIFY(!QFile::exists(out));
    }
};

const Listed<LookTest> listed("cli.look");

} // namespace fanlight::tests::look_test

#include "look_test.moc"
