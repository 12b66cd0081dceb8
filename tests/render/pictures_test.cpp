#include "app/render/composer.h"
#include "app/render/offscreen.h"
#include "model/import/any_scene.h"
#include "tests/support/pictures.h"
#include "tests/support/run.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>

namespace fanlight::tests::pictures_test {

const QString arenaFile = inTests("samples/scene-v1.json");

class PicturesTest : public QObject {
    Q_OBJECT

private slots:
    void sceneLooksLikeItsReference_data() {
        QTest::addColumn<QString>("scene");
        QTest::addColumn<QString>("size");
        QTest::newRow("arena") << arenaFile << "400x225";
        QTest::newRow("prism") << inTests("pictures/prism.json") << "320x224";
        QTest::newRow("mirrors") << inTests("pictures/mirrors.json") << "320x224";
    }

    void sceneLooksLikeItsReference() {
        QFETCH(QString, scene);
        QFETCH(QString, size);
        const QTemporaryDir folder;
        const QString path = folder.filePath("drawn.png");
        QCOMPARE(run({"render", scene, "--out", path, "--size", size}, {}).status, 0);
        compareWithReference(QImage(path), QTest::currentDataTag());
    }

    void visibleChangesFail() {
        QFile file(arenaFile);
        QVERIFY(file.open(QIODevice::ReadOnly));
        const optics::Scene arena = scene::parseScene(file.readAll(), arenaFile).scene;
        render::OffscreenRenderer renderer;
        const auto isSeen = [&](const char* what, const optics::Look& look) {
            const optics::Picture picture{
                .scene = arena, .view = arena.bounds.box, .fixedRays = true, .look = look};
            const Difference difference =
                differenceFromReference(renderer.finished(render::Composer().compose(
                                            picture, {400, 225}, render::qualityTiers.back())),
                                        "arena");
            qInfo("%s: %s", what, qPrintable(difference.text()));
            return difference.isVisible();
        };
        QVERIFY(!isSeen("No change", {}));
        QVERIFY(!isSeen("2% brighter", {.exposure = optics::Look().exposure * 1.02}));
        QVERIFY(isSeen("25% brighter", {.exposure = optics::Look().exposure * 1.25}));
        QVERIFY(isSeen("No bloom", {.bloom = false}));
        QVERIFY(isSeen("No flares", {.flares = false}));
        QVERIFY(isSeen("No light on the stage", {.lightsStage = false}));
    }

    void noiseOfTwoCodeValuesPassesAndAShiftFails() {
        const QImage reference = QImage(referencePath("prism")).convertedTo(QImage::Format_RGB32);
        QImage noisy = reference;
        QRandomGenerator random(1);
        for (qsizetype i = 0; i < noisy.sizeInBytes(); ++i)
            noisy.bits()[i] = std::clamp(noisy.bits()[i] + random.bounded(-2, 3), 0, 255);
        QVERIFY(!differenceBetween(noisy, reference).isVisible());
        QVERIFY(differenceBetween(reference.copy(0, 0, 300, 200), reference.copy(0, 1, 300, 200))
                    .isVisible());
        QVERIFY(differenceFromReference(reference, "absent").isVisible());
    }

    void coloursHaveTheirPublishedCoordinates() {
        QVERIFY((labOf(0xffffff) - QVector3D(100, 0, 0)).length() < 0.05);
        QVERIFY((labOf(0xff0000) - QVector3D(53.24F, 80.09F, 67.20F)).length() < 0.05);
    }
};

const Listed<PicturesTest, QApplication> listed("render.pictures");

} // namespace fanlight::tests::pictures_test

#include "pictures_test.moc"
