#include "optics/sight.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

namespace fanlight::tests::tracer_test {

const Absorber farScreen{Line{{2, -9}, {2, 9}}};

double fresnelMean(double in, double ratio) {
    const double out = std::asin(ratio * std::sin(in));
    return (std::pow(std::sin(in - out) / std::sin(in + out), 2) +
            std::pow(std::tan(in - out) / std::tan(in + out), 2)) /
           2;
}

class TracerTest : public QObject {
    Q_OBJECT

private slots:
    void oneFaceSplitsBySnellAndFresnel() {
        const Trace traced = trace(openScene({aimedAt({}, 45)}, {block({{0, -8}, {3, 8}}, 1.5)}));
        const Segment reflected = traced[1];
        const Segment refracted = traced[2];
        QCOMPARE(traced[0].ending, Ending::Split);
        QNEAR(degrees(angleOf(reflected.direction)), 135, 1e-12);
        QNEAR(reflected.power, fresnelMean(pi / 4, 1 / 1.5), 1e-14);
        QNEAR(degrees(angleOf(refracted.direction)), 28.13, 0.005);
        QCOMPARE(refracted.parent, 0);
        QCOMPARE(refracted.medium, 0);
        QCOMPARE(refracted.birth, Birth::Transmitted);
        QNEAR(refracted.travelled, 0.5, 1e-14);
    }

    void slabPassesItsGeometricSeries() {
        for (const double n : {1.2, 1.5, 2.4})
            QBELOW(worstError(openScene({aimedAt({}, 0)}, {block({{0, -1}, {1, 1}}, n), farScreen}),
                              2 * n / (n * n + 1)),
                   1e-8);
    }

    void touchingBlocksShareOneFace() {
        // Incoherent faces in a row: the ratios R/T add.
        const auto odds = [](double a, double b) { return (a - b) * (a - b) / (4 * a * b); };
        for (const double n : {1.5, 2.0}) {
            Scene scene =
                openScene({aimedAt({}, 0)}, {block({{0, -1}, {0.5, 1}}, 1.5),
                                             block({{0.5, -0.6}, {1, 1.3}}, n), farScreen});
            QBELOW(worstError(scene, 1 / (1 + odds(1, 1.5) + odds(1.5, n) + odds(n, 1))), 1e-7);
        }
    }

    void laterGlassFillsAnOverlap() {
        const Glass water = block({{-1, -1}, {1, 1}}, 1.33, 0.4);
        const Glass bubble{Circle{{}, 0.25}, {Cauchy{1.33}}};
        const Absorber inside{Line{{0.75, -0.5}, {0.75, 0.5}}};
        QBELOW(worstError(openScene({oneRay({-0.75, 0}, 0)}, {water, bubble, inside}),
                          std::exp(-0.4 * 1.0)),
               1e-8);
        QBELOW(worstError(openScene({oneRay({-0.75, 0}, 0)}, {bubble, water, inside}),
                          std::exp(-0.4 * 1.5)),
               1e-8);
    }

    void touchingBallsLoseNothingAtTheirContact() {
        const Material murky{Cauchy{1}, 0.5};
        QBELOW(worstError(openScene({oneRay({-1.5, 0}, 0)},
                                    {Glass{Circle{{-0.5, 0}, 0.5}, murky},
                                     Glass{Circle{{0.7, 0}, 0.7}, murky}, farScreen}),
                          std::exp(-0.5 * 2.4)),
               1e-8);
    }

    void equalIndicesReflectNothingAtAGraze() {
        QBELOW(worstError(openScene({aimedAt({}, 89.95)},
                                    {block({{-3, -8}, {0, 8}}, 1.7), block({{0, -8}, {3, 8}}, 1.7),
                                     Absorber{Line{{0.001, 4}, {1, 4}}}}),
                          1),
               1e-12);
    }

    void cornerOfTwoMirrorsSendsLightHome() {
        for (const double angle : {10.0, 45.0, 71.0})
            QBELOW(worstError(
                       openScene({aimedAt({}, angle)},
                                 {Mirror{Line{{-3, 0}, {}}, 0.86}, Mirror{Line{{}, {0, -3}}, 0.86},
                                  Absorber{Circle{directionAt(radians(angle)) * -2, 0.01}}}),
                       0.7396),
                   1e-12);
    }

    void crossedMirrorsLeakNothing() {
        QBELOW(worstError(openScene({aimedAt({}, 30)},
                                    {Mirror{Line{{-3, 0}, {3, 0}}}, Mirror{Line{{0, 3}, {0, -3}}},
                                     Absorber{Circle{directionAt(radians(30)) * -2, 0.01}}}),
                          1),
               1e-12);
    }

    void guideCarriesLightThroughHundredsOfBounces() {
        QBELOW(worstError(openScene({oneRay({0.01, 0}, 35)}, {block({{0, -0.01}, {8, 0.01}}, 1.5),
                                                              Absorber{Line{{7.9, -1}, {7.9, 1}}}}),
                          1),
               1e-12);
    }

    void brewsterPlateAveragedAndTracked() {
        const double brewster = std::atan(1.5);
        const double rs = std::pow(std::cos(2 * brewster), 2);
        Scene scene = openScene({aimedAt({}, degrees(brewster))},
                                {block({{0, -8}, {0.05, 8}}, 1.5), farScreen});
        QBELOW(worstError(scene, (1 - rs / 2) / (1 + rs / 2)), 1e-8);
        scene.polarisation = PolarisationModel::Tracked;
        QBELOW(worstError(scene, (1 + (1 - rs) / (1 + rs)) / 2), 1e-8);
        scene.lasers[0].polarisation = Polarisation::P;
        QBELOW(worstError(scene, 1), 1e-8);
    }

    void ballTurnsEveryRayByDescartesAngle() {
        Random random(3);
        for (int i = 0; i < 300; ++i) {
            const double height = random.between(0.01, 0.999);
            const Radians turn = random.between(-pi, pi);
            Scene scene = openScene({oneRay({-2, height}, 0)}, {Glass{Circle{}, {Cauchy{1.333}}}});
            scene.limits.maxDepth = 3;
            const double in = std::asin(height);
            const double expected = turn - (pi + 2 * in - 4 * std::asin(height / 1.333));
            const Trace traced = trace(moved(scene, turn, {0.3, 0.1}));
            const Segment last = traced[traced.size() - 1];
            QCOMPARE(last.medium, air);
            QNEAR(wrapped(angleOf(last.direction) - expected), 0, 1e-9);
            QNEAR(last.power,
                  std::pow(1 - fresnelMean(in, 1 / 1.333), 2) * fresnelMean(in, 1 / 1.333), 1e-9);
        }
    }

    void twoWallBankCarriesItsShareAndDepthLimitBooksTheRest() {
        Scene scene{.bounds = {{{0, 0}, {9, 1}}, Edge::Mirror}, .lasers = {oneRay({0.5, 0.5}, 45)}};
        QNEAR(trace(scene).ledger().cutoff, std::pow(0.86, 10), 1e-14);
        scene.bodies = {Absorber{Circle{{2.5, 0.5}, 0.046}}};
        QNEAR(trace(scene).absorbedBy(0), 0.7396, 1e-14);
    }

    void sourceOnTheEdgeLosesNothing() {
        Scene scene{.bounds = {{{0, 0}, {6, 4}}, Edge::Mirror},
                    .lasers = {{.at = {0, 1}, .angle = radians(18), .waist = 0.05}},
                    .bodies = {Absorber{Circle{{3, 2}, 0.5}}}};
        QNEAR(trace(scene).absorbedBy(0), 1, 1e-12);
        scene.lasers = {oneRay({0, 2}, 180)};
        QNEAR(trace(scene).absorbedBy(0), 0.86, 1e-12);
    }

    void endlessSceneStopsAtItsBudget() {
        const Trace traced =
            trace({.bounds = {Box{}.grown(1), Edge::Mirror, 1},
                   .limits = {.maxDepth = 1'000'000, .minPower = 0, .maxSegments = 5000},
                   .lasers = {{.angle = 0.3, .rays = 7}}});
        QCOMPARE(traced.size(), 5000U);
        QNEAR(traced.ledger().cutoff, 1, 1e-12);
    }

    void sightReflectsWrapsStopsAndRunsOut() {
        const Geometry geometry(Scene{
            .bounds = {{{0, 0}, {4, 3}}, Edge::Wrap},
            .bodies = {Mirror{Line{{1.5, 0.5}, {2.5, 1.5}}}, Absorber{Circle{{2, 0.3}, 0.1}}}});
        const std::vector<SightLeg> legs = traceSight(geometry, {1, 1}, 0, 9);
        QCOMPARE(legs.size(), 3U);
        QCOMPARE(legs[0].body, 0);
        QNEAR(legs[0].length, 1, 1e-12);
        QCOMPARE(legs[1].ending, Ending::Wrapped);
        QNEAR(legs[1].length, 2, 1e-12);
        QCOMPARE(legs[2].body, 1);
        QNEAR(legs[2].length, 0.2, 1e-12);

        const std::vector<SightLeg> shorter = traceSight(geometry, {1, 1}, 0, 2.5);
        QCOMPARE(shorter.back().ending, Ending::RanOut);
        QNEAR(shorter.back().length, 1.5, 1e-12);

        // Out through the same edge again and again.
        const std::vector<SightLeg> laps = traceSight(geometry, {1, 2.5}, 0, 13);
        QCOMPARE(laps.size(), 4U);
        QNEAR(laps.back().path.to.x, 2, 1e-12);
    }
};

const Listed<TracerTest> listed("optics.tracer");

} // namespace fanlight::tests::tracer_test

#include "tracer_test.moc"
