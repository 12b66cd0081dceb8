#include "model/import/any_scene.h"
#include "model/scene/measurement.h"
#include "optics/tracer/tracer.h"
#include "tests/support/suite.h"

namespace fanlight::tests::open_space_test {

using namespace optics;

scene::LoadedScene opened(const QString& objects) {
    return scene::parseScene(QString(R"({"format": "fanlight-scene", "version": 1,
                    "limits": {"maxDepth": 100, "minPower": 1e-12}, "objects": [%1]})")
                                 .arg(objects)
                                 .toUtf8(),
                             "scene");
}

QString laserAt(Vec2 at, double angle) {
    return QString(R"({"type": "laser", "at": [%1, %2], "angle": %3, "wavelength": 589.3}, )")
        .arg(at.x)
        .arg(at.y)
        .arg(angle);
}

double fresnelMean(double in, double index) {
    const double out = std::asin(std::sin(in) / index);
    return (std::pow(std::sin(in - out) / std::sin(in + out), 2) +
            std::pow(std::tan(in - out) / std::tan(in + out), 2)) /
           2;
}

class OpenSpaceTest : public QObject {
    Q_OBJECT

private slots:
    void aShallowRayReachesAHalfPlaneWhichAbsorbsAllThatEnters() {
        for (const double dip : {60.0, 12.0, 1.0, 0.01}) {
            const scene::LoadedScene loaded = opened(
                laserAt({3, 2.5}, 180 + dip) +
                R"({"type": "half-plane", "at": [3, 2], "material": {"n": 1.33, "absorption": 0.02}})");
            const Ledger ledger = scene::Measurement(loaded.document).traced.ledger();
            const double reflected = fresnelMean(radians(90 - dip), 1.33);
            QNEAR(ledger.escaped, reflected, 1e-9);
            QNEAR(ledger.glass, 1 - reflected, 1e-9);
            QNEAR(trace(loaded.scene).ledger().escaped, reflected, 1e-9);
        }
    }

    void lightThatAFarWedgeTurnsBackIsMeasuredAndDrawn() {
        // The faces meet at 6°, far out of view.
        const scene::LoadedScene loaded =
            opened(laserAt({0, 1}, 0) +
                   R"({"type": "half-plane", "at": [0, 2], "angle": 177, "material": {"n": 100}},
               {"type": "half-plane", "at": [0, -2], "angle": 3, "material": {"n": 100}})");
        const Box view = Box{}.grown(3);
        const auto returning = [&](const Scene& scene) {
            double power = 0;
            for (const Segment ray : trace(scene))
                if (ray.medium == air && ray.from.x > 1 && ray.to().x < 1)
                    power += ray.power;
            return power;
        };
        // Each bounce turns the ray by the wedge's angle, so it meets the faces at 3°, 9°, 15°...
        // until it has turned right round.
        double expected = 1;
        for (int bounce = 0; bounce < 30; ++bounce)
            expected *= fresnelMean(radians(std::abs(87 - 6 * bounce)), 100);
        QNEAR(returning(loaded.scene), expected, 1e-9);
        QNEAR(returning(scene::buildScene(loaded.document, view)), expected, 1e-9);
    }

    void aFarScreenLeavesAThinSlabWholeOrNamesIt() {
        const QString objects =
            laserAt({-3, 0}, 0) +
            R"({"type": "slab", "at": [0, 0], "width": %1, "material": {"n": 2.4}},
               {"type": "absorber", "points": [[800000, -2], [800000, 2]]})";
        const scene::LoadedScene whole = opened(objects.arg(3e-4));
        QCOMPARE(whole.warnings, QStringList());
        QNEAR(trace(whole.scene).ledger().absorbers, 2 * 2.4 / (2.4 * 2.4 + 1), 1e-9);

        const QStringList warnings = opened(objects.arg(2e-6)).warnings;
        QCOMPARE(warnings.size(), 1);
        QVERIFY2(warnings[0].contains("objects[1]") && warnings[0].contains("too thin"),
                 qPrintable(warnings[0]));
    }
};

const Listed<OpenSpaceTest> listed("scene.open_space");

} // namespace fanlight::tests::open_space_test

#include "open_space_test.moc"
