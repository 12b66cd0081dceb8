#include "model/scene/waves/wave_plan.h"
#include "tests/support/benches.h"
#include "tests/support/suite.h"

// Waves must agree with rays wherever the parts are far larger than a wavelength.
namespace fanlight::tests::wave_defaults_test {

using namespace scene;
using optics::SteadyWave;

/// Lengths are in wavelengths.
SteadyWave solved(const QString& objects, const Box& view, bool isP, double resolution = 16) {
    Document document = benchOf(objects, "um");
    document.waves = {.stretch = 2, .isP = isP};
    const WaveDetail detail{resolution, resolution, 1e9, 1e9, 16, 5e-3, 6};
    return solveWaves(planWaves(document, view, detail).setup.value(), detail).finish();
}

/// The power that goes along `way`, across a line `run` from the origin.
double powerAlong(const SteadyWave& wave, Vec2 way, double run, double half) {
    return detect({{way * run - leftOf(way) * half, way * run + leftOf(way) * half}}, wave).power;
}

class WaveDefaultsTest : public QObject {
    Q_OBJECT

private slots:
    void aWallReflectsItsShareAtAnyAngleAndPlace() {
        optics::Random random(45);
        for (int trial = 0; trial < sweepOf(18); ++trial) {
            // The first walls go through the middles of cells.
            const Vec2 normal = directionAt(radians(trial < 6 ? 45 : random.between(0, 90)));
            const Vec2 place = normal * (trial < 6 ? 0 : random.between(0, 0.1));
            const double incidence = radians(trial < 6   ? 45
                                             : trial < 9 ? 70
                                                         : random.between(0, 70));
            const Vec2 way = rotated(normal, directionAt(incidence));
            const double reflectance = trial % 3 / 2.0;
            const Vec2 from = place - leftOf(normal) * 60;
            const Vec2 to = place + leftOf(normal) * 60;
            const SteadyWave wave =
                solved(QString::asprintf(
                           "{'type': 'laser', 'at': [%g, %g], 'angle': %g, 'waist': 3, "
                           "'wavelength': 500}, {'points': [[%.12g, %.12g], [%.12g, %.12g]], ",
                           -24 * way.x, -24 * way.y, optics::degrees(angleOf(way)), from.x, from.y,
                           to.x, to.y) +
                           (reflectance > 0
                                ? QString("'type': 'mirror', 'reflectance': %1}").arg(reflectance)
                                : "'type': 'absorber'}"),
                       Box{}.grown(29), trial % 2 == 1, 12);
            // What the wall does not reflect flows into it.
            const double taken = powerAlong(wave, normal, -0.5, 28);
            QNEAR(1 - taken, reflectance, 0.03);
            QBELOW(powerAlong(wave, normal, 1, 27), 1e-6);
        }
    }

    void aBeamFillsItsSpreadEvenly() {
        for (const int spread : {50, 110}) {
            const SteadyWave wave =
                solved(QString("{'type': 'beam', 'at': [0, 0], 'angle': 0, 'width': 4, 'spread': "
                               "%1, 'directions': 21, 'wavelength': 500}")
                           .arg(spread),
                       {{-2, -10}, {24, 10}}, false, 10);
            QNEAR(powerAlong(wave, {1, 0}, 23, 4) / (2 * std::atan(4.0 / 23) / radians(spread)), 1,
                  0.17);
        }
    }

    void aBeamThatIsWiderThanTheViewIsFlat() {
        for (const bool isP : {false, true}) {
            const SteadyWave wave =
                solved("{'type': 'beam', 'at': [0, 0], 'angle': 0, 'width': 20, 'wavelength': 500}",
                       {{-1, -5}, {5, 5}}, isP);
            for (int step = -8; step <= 8; ++step)
                QNEAR(20 * wave.flowAt({4, step / 2.0}).x, 1, 0.03);
        }
    }

    void aDetectorOutOfViewIsStillSolvedFor() {
        const SteadyWave wave =
            solved("{'type': 'laser', 'at': [0, 0], 'angle': 0, 'waist': 2, 'wavelength': 500}, "
                   "{'type': 'detector', 'points': [[9, -6], [9, 6]]}",
                   {{-1, -5}, {4, 5}}, false);
        QNEAR(powerAlong(wave, {1, 0}, 9, 6), 1, 0.01);
    }

    void aSlitPassesMoreAsItWidensFromLessThanACell() {
        double last = 0;
        for (const double width : {0.02, 0.05, 0.08, 0.11, 0.14}) {
            const double power = powerAlong(
                solved(
                    QString("{'type': 'beam', 'at': [-1, 0], 'angle': 0, 'width': 2, "
                            "'wavelength': 500}, {'type': 'slits', 'at': [0.01, 0], 'width': 20, "
                            "'count': 1, 'slitWidth': %1}")
                        .arg(width),
                    {{-1.5, -3}, {1.5, 3}}, true),
                {1, 0}, 0.5, 3);
            QVERIFY2(power > std::exchange(last, power) && power < width,
                     qPrintable(QString::number(power)));
        }
    }
};

const Listed<WaveDefaultsTest> listed("scene.wave_defaults");

} // namespace fanlight::tests::wave_defaults_test

#include "wave_defaults_test.moc"
