#include "optics/hash.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <hwy/targets.h>

namespace fanlight::tests::tracer_properties_test {

std::uint64_t hashOf(const Trace& traced) {
    Hash hash;
    for (const Segment segment : traced) {
        hash.add(segment.to());
        hash.add(segment.arriving);
        hash.add(segment.parent);
    }
    const Ledger& ledger = traced.ledger();
    for (const double line : {ledger.absorbers, ledger.glass, ledger.mirrors, ledger.escaped,
                              ledger.cutoff, traced.absorbedBy(8)})
        hash.add(line);
    return hash.value();
}

Scene eitherScene(int seed) {
    return seed % 2 == 0 ? randomScene(seed / 2) : curvedScene(seed / 2);
}

/// The segments whose middle is not in the medium that they claim, or that found no surface.
int strays(const Scene& scene) {
    const Geometry geometry(scene);
    int count = 0;
    for (const Segment segment : trace(scene))
        if (segment.surface == noSurface ||
            (segment.length > 1e-6 &&
             geometry.mediumAt(mix(segment.from, segment.to(), 0.5)) != segment.medium))
            ++count;
    return count;
}

class TracerPropertiesTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { hwy::SetSupportedTargetsForTest(0); }

    void ledgerCloses() {
        for (int seed = 0; seed < 1200; ++seed) {
            const Trace traced = trace(eitherScene(seed));
            QNEAR(traced.ledger().total(), traced.emitted(), 1e-9);
            QNEAR(traced.ledger().absorbers, traced.absorbedBy(8), 1e-12);
        }
    }

    void everySegmentIsInItsMedium() {
        for (int seed = 0; seed < 1200; ++seed)
            QCOMPARE(strays(eitherScene(seed)), 0);
    }

    void raysAimedAtCornersKeepTheirMedium() {
        for (int seed = 0; seed < 400; ++seed) {
            Scene scene = eitherScene(seed);
            const Vec2 source = scene.lasers[0].at;
            scene.lasers.clear();
            const Geometry geometry(scene);
            for (const Face& face : geometry.faces())
                scene.lasers.push_back(oneRay(source, degrees(angleOf(face.curve.from - source))));
            QCOMPARE(strays(scene), 0);
        }
    }

    void raysAlongTangentsKeepTheirMedium() {
        for (int seed = 0; seed < 150; ++seed) {
            Scene scene = curvedScene(seed);
            scene.lasers.clear();
            const Geometry geometry(scene);
            for (const Face& face : geometry.faces()) {
                if (face.curve.isStraight())
                    continue;
                for (const Vec2 touch : {face.curve.from, face.curve.middle()}) {
                    const Laser laser =
                        aimedAt(touch, degrees(angleOf(leftOf(face.curve.normalAt(touch)))), 0.1);
                    if (scene.bounds.box.contains(laser.at))
                        scene.lasers.push_back(laser);
                }
            }
            QVERIFY2(strays(scene) == 0, qPrintable(QString::number(seed)));
        }
    }

    void nothingLeaksFromARingOfCurvedMirrors() {
        Random random(9);
        for (int round = 0; round < 300; ++round) {
            Scene scene{.bounds = {Box{}.grown(9)}, .limits = {.maxDepth = 40}};
            for (int side = 0; side < 5; ++side) {
                const Arc span{directionAt(side * 2 * pi / 5), directionAt((side + 1) * 2 * pi / 5),
                               random.between(-0.3, 0.6)};
                scene.bodies.emplace_back(
                    Mirror{random.whole(0, 1) == 0 ? Shape(span) : Parabola{span}});
                for (const Vec2 target : {span.from, span.middle()})
                    scene.lasers.push_back(oneRay({}, degrees(angleOf(target))));
            }
            const Trace traced =
                trace(moved(scene, random.between(-pi, pi), anywhereIn(Box{}.grown(3), random)));
            QVERIFY2(traced.ledger().escaped == 0, qPrintable(QString::number(round)));
        }
    }

    void aCrowdOfBodiesHidesNoFace() {
        Random random(2);
        Scene scene{.bounds = {Box{}.grown(10), Edge::Mirror},
                    .lamps = {{.wavelength = 500, .spread = 2 * pi, .directions = 200}}};
        for (int i = 0; i < 400; ++i)
            scene.bodies.emplace_back(Glass{
                randomCrystalOutline(random, anywhereIn(scene.bounds.box, random), i < 3 ? 6 : 0.4),
                {Cauchy{1.5}}});
        QCOMPARE(strays(scene), 0);
    }

    // On a grid, sources lie on faces, rays run along them, and circles are tangent to both.
    void nothingEscapesAMirroredRoomLaidOutOnAGrid() {
        Random random(5);
        const auto gridPoint = [&] {
            const int x = random.whole(0, 8);
            return Vec2{x / 2.0, random.whole(0, 6) / 2.0};
        };
        for (int round = 0; round < 1500; ++round) {
            Scene scene{.bounds = {{{0, 0}, {4, 3}}, Edge::Mirror}};
            for (int i = 0; i < 3; ++i) {
                const Vec2 corner = gridPoint();
                const double size = random.whole(1, 3) / 2.0;
                scene.bodies.emplace_back(i == 0 ? Glass{Circle{corner, size}, {Cauchy{1.4}}}
                                                 : block({corner, corner + Vec2{size, 1}}, 1.5));
            }
            const Vec2 source = gridPoint();
            scene.lasers = {oneRay(source, 45 * random.whole(0, 7))};
            QVERIFY2(trace(scene).ledger().escaped == 0, qPrintable(QString::number(round)));
        }
    }

    void nSineIsKeptAcrossEveryFace() {
        for (int seed = 0; seed < 100; ++seed) {
            const Scene scene = randomScene(seed);
            const Geometry geometry(scene);
            const Trace traced = trace(scene);
            for (const Segment child : traced) {
                if (child.birth != Birth::Transmitted)
                    continue;
                const Segment parent = traced[child.parent];
                const Face& face = geometry.faces()[parent.surface];
                const Vec2 normal =
                    face.curve.isArc() ? unit(child.from - face.curve.centre) : face.normal;
                const auto nSine = [&](const Segment& ray) {
                    return cross(ray.direction, normal) *
                           (ray.medium == air
                                ? 1
                                : geometry.material(ray.medium).indexAt(ray.wavelength));
                };
                QNEAR(nSine(child), nSine(parent), 1e-12);
            }
        }
    }

    void everyLaneWidthGivesTheSameBits() {
        const auto hashAll = [] {
            Hash hash;
            for (int seed = 0; seed < 120; ++seed)
                hash.add(hashOf(trace(eitherScene(seed))));
            return hash.value();
        };
        const std::uint64_t widest = hashAll();
        const auto targets = hwy::SupportedAndGeneratedTargets();
        QVERIFY(targets.size() > 1);
        for (const auto target : targets) {
            hwy::SetSupportedTargetsForTest(target);
            QVERIFY2(hashAll() == widest, hwy::TargetName(target));
        }
    }

    void displayPassAgreesWithTheExactOne() {
        double exact = 0;
        double difference = 0;
        DisplayTrace display;
        for (int seed = 0; seed < 200; ++seed) {
            const Scene scene = randomScene(seed);
            trace(Geometry(scene), scene.lasers, scene.limits, display);
            QNEAR(display.ledger().total(), display.emitted(), 1e-4);
            const auto count = static_cast<double>(trace(scene).size());
            exact += count;
            difference += std::abs(count - static_cast<double>(display.size()));
        }
        QBELOW(difference / exact, 0.005);
    }
};

const Listed<TracerPropertiesTest> listed("optics.tracer_properties");

} // namespace fanlight::tests::tracer_properties_test

#include "tracer_properties_test.moc"
