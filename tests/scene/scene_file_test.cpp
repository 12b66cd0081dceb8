#include "model/import/any_scene.h"
#include "tests/support/suite.h"

#include <QStringEncoder>

namespace fanlight::tests::scene_file_test {

using namespace files;
using namespace optics;
using scene::LoadedScene, scene::parseScene;

QByteArray sample() {
    return readFile(inTests("samples/scene-v1.json"));
}

class SceneFileTest : public QObject {
    Q_OBJECT

private slots:
    void versionOneOpensWhole() {
        const LoadedScene loaded = parseScene(sample(), "a.json");
        const Scene& scene = loaded.scene;
        QCOMPARE(loaded.warnings, QStringList());
        QVERIFY(scene.bounds == (Bounds{{{0, 0}, {6, 3}}, Edge::Mirror, 0.5}));
        QCOMPARE(scene.limits.maxDepth, 12);
        QCOMPARE(scene.limits.minPower, 0.001);
        QCOMPARE(scene.polarisation, PolarisationModel::Tracked);
        QCOMPARE(scene.lasers.at(0).rays, 1);
        QCOMPARE(scene.lasers.at(0).polarisation, Polarisation::P);
        QCOMPARE(scene.lasers.at(0).wavelength, 532.0);
        QCOMPARE(scene.lasers.at(1).angle, radians(12));
        QCOMPARE(scene.lasers.at(1).waist, 0.01);
        QCOMPARE(scene.bodies.size(), 6U);
        QNEAR(std::get<Glass>(scene.bodies[1]).material.indexAt(587.56), 1.5168, 1e-5);
        QVERIFY(scene.bodies[2] == Body(Glass{Circle{{4.5, 0.6}, 0.3}, {Cauchy{1.4, 0.06}}}));
        QVERIFY(scene.bodies[3] == Body(Mirror{Line{{5.2, 0.2}, {5.8, 0.8}}, 0.9}));
        QVERIFY(scene.bodies[5] == Body(Absorber{Circle{{5, 2}, 0.046}, "ball"}));
    }

    void filesAsPeopleSaveThemReadTheSame() {
        const Scene clean = parseScene(sample(), {}).scene;
        QStringEncoder utf16(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom);
        const QList<QByteArray> variants{
            "\xEF\xBB\xBF" + sample(), sample().replace("\n", "\r\n"),
            utf16(QString::fromUtf8(sample())),
            sample().replace("N-BK7", " n-bk7 ").replace("\"glass\"", "\"Glass\""),
            sample().replace("maxDepth", "maxdepth").replace("\"points\"", "\"Points\"")};
        for (const QByteArray& variant : variants) {
            const LoadedScene loaded = parseScene(variant, {});
            QVERIFY(loaded.scene.bodies == clean.bodies);
            QCOMPARE(loaded.scene.limits.maxDepth, 12);
            QCOMPARE(loaded.warnings, QStringList());
        }
    }

    void unknownKeyIsNamed() {
        QCOMPARE(parseScene(sample().replace("waist", "wiast"), "a.json").warnings,
                 QStringList{"a.json: objects[1]: unknown key \"wiast\" is ignored"});
    }

    void refusalNamesPlaceAndCause_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* from, const char* to, const char* expected) {
            QTest::newRow(expected) << sample().replace(from, to) << QString(expected);
        };
        QTest::newRow("empty") << QByteArray(" \n") << "the file is empty";
        QTest::newRow("cut off") << sample().left(70) << "line 4";
        QTest::newRow("brackets") << QByteArray(200'000, '[') << "too deeply nested";
        QTest::newRow("list") << QByteArray("[]") << "must be an object";
        row("fanlight-scene", "other", "format: must be fanlight-scene");
        row("\"version\": 1", "\"version\": 4", "version: the file is from a newer");
        row("[6, 3]", "[6, 0]", "bounds.max: must be above");
        row("\"rays\": 24", "\"rays\": 2000000000",
            "objects[1].rays: must be a whole number from 1 to 1000000, not 2000000000");
        row("\"rays\": 24", "\"rays\": -3", "not -3");
        row("\"rays\": 24", "\"rays\": 2.5", "not 2.5");
        row("\"n\": 1.4", "\"n\": 0", "objects[4].material.n: must be a number from 0.1");
        row("0.06", "5", "material: its dispersion takes the index below");
        row("N-BK7", "cheese", "objects[3].material: must be one of water");
        row("\"angle\": 12, ", "", "objects[1].angle: is missing");
        row("\"angle\": 12", "\"angle\": \"12,5\"", "not the text \"12,5\"");
        row("\"angle\": 12", "\"angle\": 1e999", "line 9");
        row("[0.5, 1]", "[7, 1]", "objects[1].at: lies outside");
        row("[[2, 1], [2.5, 1.9], [3, 1]]", "[[2, 1]]", "objects[3].points: must be a list of 3");
        row("[2.5, 1.9]", "[2.5, 1]", "encloses no area");
        row("[1.5, 2.2], [1.5, 2.8]", "[1.5, 2.8], [1.5, 2.2]", "crosses or touches itself");
        row("[[2, 1], [2.5, 1.9], [3, 1]]", "[[1, 0], [3, 2], [5, 3], [5, 1], [3, 2], [1, 3]]",
            "objects[3].points: the outline crosses");
        row("\"reflectance\": 0.9", "\"reflectance\": 90",
            "objects[5].reflectance: must be a number from 0 to 1");
        row("\"type\": \"mirror\"", "\"type\": \"hologram\"", "objects[5].type: must be one of");
    }

    void refusalNamesPlaceAndCause() {
        QFETCH(QByteArray, text);
        QFETCH(QString, expected);
        const QString message = refusalOf([&] { return parseScene(text, "a.json"); });
        QVERIFY2(message.startsWith("a.json: ") && message.contains(expected), qPrintable(message));
    }

    void storageRefusesWhatItCannotDo() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("big.json");
        QVERIFY(refusalOf([&] { return readFile(path); }).contains("big.json: cannot be read"));
        writeFile(path, QByteArray(maxFileBytes + 1, ' '));
        QVERIFY(refusalOf([&] { return readFile(path); }).contains("limit of 16 MiB"));
        QVERIFY(refusalOf([&] {
                    writeFile(folder.filePath("none/a.png"), "x");
                }).contains("cannot be written"));
    }
};

const Listed<SceneFileTest> listed("scene.scene_file");

} // namespace fanlight::tests::scene_file_test

#include "scene_file_test.moc"
